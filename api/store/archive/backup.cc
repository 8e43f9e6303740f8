#include "noguess/api/store/archive/backup.h"

#include <algorithm>
#include <set>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "noguess/api/formats/drawings/scanner.h"
#include "noguess/api/formats/orders/order_json.h"
#include "noguess/api/text/json_writer.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/digest/digest.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

constexpr const char* kDamageMark = "damaged: ";
constexpr const char* kHowToImportAnyway =
    "; nothing was imported. To import the file as it is, delete its first and last lines";

// The lines between an export's first and its last. Only their keys and values count, so the file
// may be saved again in any way.
class LineSet {
 public:
  // These are false for a line that it has already.
  bool Add(const std::string& comment) { return digests_.insert(ToHex(Sha256(comment))).second; }
  bool Add(const Json& line) {
    std::set<std::string> members;
    for (const Json& member : line.children)
      members.insert(ToHex(Sha256(absl::StrCat(KeyOf(member.key), "=", Trim(member.text)))));
    return Add(absl::StrJoin(members, ""));
  }

  int size() const { return static_cast<int>(digests_.size()); }
  std::string Checksum() const { return ToHex(Sha256(absl::StrJoin(digests_, ""))); }

 private:
  std::set<std::string> digests_;
};

// What an export holds.
struct Backup {
  std::string game;
  std::vector<ArchiveRow> rows;
  std::vector<PinRow> pins;
  int marked_as_damaged = 0;
  // The lines since an export began, while it has not ended.
  std::optional<LineSet> open_lines;
  bool has_unchecked_lines = false;
  bool has_end = false;

  template <typename Line>
  absl::Status CountLine(const Line& line, const std::string& where) {
    has_unchecked_lines |= !open_lines;
    if (!open_lines || open_lines->Add(line)) return absl::OkStatus();
    return absl::InvalidArgumentError(absl::StrCat(
        where, ": this line stands twice, so another may be lost", kHowToImportAnyway));
  }
};

Deadline TimeToProve() { return Deadline::After(std::chrono::minutes(1)); }

// A line has just these keys, beside its version and maybe a title.
absl::Status ReadKeys(const Json& json,
                      std::initializer_list<std::pair<const char*, std::string*>> fields,
                      std::string* title = nullptr) {
  std::vector<std::string> keys = {"formatVersion"};
  if (title != nullptr) {
    keys.emplace_back("title");
    NOGUESS_ASSIGN(const std::optional<std::string> text, json.Text("title"));
    *title = text.value_or("");
  }
  for (const auto& [key, field] : fields) keys.emplace_back(key);
  NOGUESS_TRY(json.CheckKeys(keys));
  for (const auto& [key, field] : fields) {
    NOGUESS_ASSIGN(const std::optional<std::string> text, json.Text(key));
    if (!text) return json.Error(absl::StrCat(key, " is missing"));
    *field = Trim(*text);
  }
  return absl::OkStatus();
}

absl::Status CutShort(const std::string& where) {
  return absl::InvalidArgumentError(
      where +
      ": the export is cut short, as its last line is missing; nothing was imported. To "
      "import what is left of it, delete its first line");
}

// Exports may follow each other in one file.
absl::Status ReadBeginOrEnd(const Json& json, Backup& backup) {
  NOGUESS_TRY(json.CheckKeys({"formatVersion", "export", "lines", "checksum"}));
  NOGUESS_ASSIGN(const std::optional<std::string> mark, json.Text("export"));
  if (mark == "begin")
    return std::exchange(backup.open_lines, LineSet()) ? CutShort(json.where) : absl::OkStatus();
  if (mark != "end") return json.Error("export: it is begin or end");
  NOGUESS_ASSIGN(const int lines, json.Int("lines", -1));
  backup.has_end = true;
  NOGUESS_ASSIGN(const std::optional<std::string> checksum, json.Text("checksum"));
  const std::optional<LineSet> found = std::exchange(backup.open_lines, std::nullopt);
  if (!found || found->size() != lines) {
    return json.Error(absl::StrCat("the export had ", Plural(lines, "line"),
                                   " between its first and its last, and this file does not",
                                   kHowToImportAnyway));
  }
  if (!checksum || checksum == found->Checksum()) return absl::OkStatus();
  return json.Error(absl::StrCat("a line has changed since the export", kHowToImportAnyway));
}

absl::Status ReadLine(const Json& json, Backup& backup) {
  NOGUESS_TRY(CheckFormatVersion(json, /*newest=*/4));
  if (json.Find("export") != nullptr) return ReadBeginOrEnd(json, backup);
  NOGUESS_TRY(backup.CountLine(json, json.where));
  absl::Status sound;
  if (json.Find("game") != nullptr) {
    std::string game;
    NOGUESS_TRY(ReadKeys(json, {{"game", &game}}));
    if (!backup.game.empty() && backup.game != game) return json.Error("the file holds two games");
    backup.game = game;
    sound = CheckPlainName("game", game);
  } else if (json.Find("pinnedBy") != nullptr) {
    PinRow& pin = backup.pins.emplace_back();
    NOGUESS_TRY(ReadKeys(json,
                         {{"date", &pin.date},
                          {"density", &pin.density},
                          {"code", &pin.code},
                          {"pinnedBy", &pin.pinned_by},
                          {"pinTime", &pin.pin_time}},
                         &pin.title));
    sound = ProvePin(pin, /*generator_version=*/1, TimeToProve()).status();
  } else {
    ArchiveRow& row = backup.rows.emplace_back();
    NOGUESS_TRY(ReadKeys(json,
                         {{"date", &row.date},
                          {"density", &row.density},
                          {"code", &row.code},
                          {"method", &row.method},
                          {"generatorVersion", &row.generator_version},
                          {"classicSeed", &row.classic_seed}},
                         &row.title));
    sound = ProveRow(row, TimeToProve()).status();
  }
  return sound.ok() ? sound : json.Error(std::string(sound.message()));
}

absl::StatusOr<Backup> ReadBackup(const std::string& path) {
  NOGUESS_ASSIGN(TextSource source, TextSource::Open(path));
  Scanner scanner(std::move(source));
  for (Backup backup;;) {
    NOGUESS_ASSIGN(const std::optional<Block> block, scanner.Next());
    if (!block && backup.open_lines) return CutShort(scanner.source().name());
    // A failed export leaves an empty file.
    if (!block && !backup.has_end && backup.rows.empty() && backup.pins.empty())
      return absl::InvalidArgumentError(scanner.source().name() + ": there is no board in it");
    if (!block) return backup;
    if (block->type == Block::Type::kComment) {
      if (!block->text.starts_with(kDamageMark)) continue;
      ++backup.marked_as_damaged;
      NOGUESS_TRY(backup.CountLine(block->text, block->where));
      continue;
    }
    if (block->type != Block::Type::kJson)
      return absl::InvalidArgumentError(block->where + ": not a line of an archive export");
    NOGUESS_TRY(ReadLine(block->json, backup));
  }
}

// Counts a row as sound or damaged, and returns what its line begins with.
std::string MarkFor(const absl::Status& proof, int& sound, ExportReport& report) {
  if (proof.ok()) {
    ++sound;
    return "";
  }
  report.damage.emplace_back(proof.message());
  return absl::StrCat("# ", kDamageMark);
}

// A line of the export, which is still open.
JsonWriter ExportLine(int format_version, std::string mark = "") {
  JsonWriter json(std::move(mark));
  json.Object().Add("formatVersion", format_version);
  return json;
}

template <typename Row>
JsonWriter RowLine(const Row& row, int version_without_title, std::string mark) {
  JsonWriter json = ExportLine(row.title.empty() ? version_without_title : 3, std::move(mark));
  json.Add("date", row.date).Add("density", row.density).Add("code", row.code);
  return json;
}

std::string FinishWithTitle(JsonWriter& json, const std::string& title) {
  return (title.empty() ? json : json.Add("title", title)).FinishLine();
}

absl::Status ConflictWith(const ArchiveRow& row) {
  return absl::FailedPreconditionError(absl::StrCat("the archive has published another board for ",
                                                    row.date, " ", row.density, ", and keeps it"));
}

absl::StatusOr<ExportReport> ExportLines(const Archive::Contents& contents, const Sink& sink) {
  ExportReport report;
  if (!contents.game.empty())
    NOGUESS_TRY(sink(ExportLine(2).Add("game", contents.game).FinishLine()));
  for (const ArchiveRow& row : contents.rows) {
    const absl::StatusOr<Board> board = ProveRow(row, TimeToProve());
    JsonWriter json = RowLine(row, 1, MarkFor(board.status(), report.sound, report));
    json.Add("method", row.method).Key("generatorVersion");
    board.ok() ? json.Value(board->generator_version) : json.Value(row.generator_version);
    NOGUESS_TRY(sink(FinishWithTitle(json.Add("classicSeed", row.classic_seed), row.title)));
  }
  for (const PinRow& pin : contents.pins) {
    const absl::Status proof = ProvePin(pin, /*generator_version=*/1, TimeToProve()).status();
    JsonWriter json = RowLine(pin, 2, MarkFor(proof, report.pins, report));
    json.Add("pinnedBy", pin.pinned_by).Add("pinTime", pin.pin_time);
    NOGUESS_TRY(sink(FinishWithTitle(json, pin.title)));
  }
  return report;
}

}  // namespace

absl::StatusOr<ExportReport> ExportArchive(Archive& archive, const Sink& sink) {
  NOGUESS_ASSIGN(const Archive::Contents contents, archive.All());
  NOGUESS_TRY(sink(ExportLine(3).Add("export", "begin").FinishLine()));
  LineSet lines;
  NOGUESS_ASSIGN(ExportReport report, ExportLines(contents, [&](std::string_view line) {
                   if (line.starts_with('#')) {
                     lines.Add(Trim(line.substr(1)));
                   } else {
                     NOGUESS_ASSIGN(const Json json, Json::Parse(line, "export"));
                     lines.Add(json);
                   }
                   return sink(line);
                 }));
  JsonWriter end = ExportLine(4);
  end.Add("export", "end").Add("lines", lines.size()).Add("checksum", lines.Checksum());
  NOGUESS_TRY(sink(end.FinishLine()));
  return report;
}

absl::StatusOr<ImportCounts> ImportArchive(const std::string& path, Archive& archive) {
  NOGUESS_ASSIGN(const Backup backup, ReadBackup(path));
  NOGUESS_TRY(archive.Check());
  std::vector<const ArchiveRow*> missing;
  for (const ArchiveRow& row : backup.rows) {
    NOGUESS_ASSIGN(const std::vector<ArchiveRow> stored, archive.On({row.date}));
    const auto same_place =
        std::find_if(stored.begin(), stored.end(),
                     [&](const ArchiveRow& other) { return other.density == row.density; });
    if (same_place == stored.end()) {
      missing.push_back(&row);
    } else if (!same_place->IsSameDaily(row)) {
      return Located("nothing was imported", ConflictWith(row));
    }
  }
  if (!backup.game.empty())
    NOGUESS_TRY(Located("nothing was imported", archive.NameGame(backup.game)));
  ImportCounts counts{static_cast<int>(missing.size()),
                      static_cast<int>(backup.rows.size() - missing.size()),
                      backup.marked_as_damaged};
  counts.known_whole = !backup.has_unchecked_lines;
  for (const ArchiveRow* row : missing) {
    NOGUESS_ASSIGN(const std::optional<PinRow> pin, archive.PinOn(row->date, row->density));
    NOGUESS_ASSIGN(const ArchiveRow winner, archive.Restore(*row));
    if (!winner.IsSameDaily(*row)) return ConflictWith(*row);
    if (pin && pin->code != row->code) {
      counts.clashes.push_back(absl::StrCat("dropped the archive's pin of ", row->date, " ",
                                            row->density,
                                            ": the file has another board as published there"));
    }
  }
  for (const PinRow& pin : backup.pins) {
    NOGUESS_ASSIGN(const bool stored, archive.RestorePin(pin));
    if (stored) {
      ++counts.pins;
    } else {
      counts.clashes.push_back(absl::StrCat("left out the pin of ", pin.date, " ", pin.density,
                                            ": the archive has another board there"));
    }
  }
  return counts;
}

}  // namespace noguess
