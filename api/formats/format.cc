#include "noguess/api/formats/format.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/api/formats/boards/board_code.h"
#include "noguess/api/formats/boards/board_csv.h"
#include "noguess/api/formats/boards/board_json.h"
#include "noguess/api/formats/boards/board_text.h"
#include "noguess/api/formats/boards/discord.h"
#include "noguess/api/formats/boards/links.h"
#include "noguess/api/formats/boards/mbf.h"
#include "noguess/api/formats/boards/metasweeper_board.h"
#include "noguess/api/formats/boards/nested_lists.h"
#include "noguess/api/formats/boards/tatham.h"
#include "noguess/api/formats/games/avf.h"
#include "noguess/api/formats/games/evf.h"
#include "noguess/api/formats/games/jsminesweeper.h"
#include "noguess/api/formats/games/mvf.h"
#include "noguess/api/formats/games/rawvf.h"
#include "noguess/api/formats/games/rmv.h"
#include "noguess/api/formats/games/tatham_save.h"
#include "noguess/api/formats/maps/board_geojson.h"
#include "noguess/api/formats/maps/tametsi.h"
#include "noguess/api/formats/pictures/booklet.h"
#include "noguess/api/formats/pictures/pictures.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"

namespace noguess {
namespace {

constexpr size_t kMostPictures = 10'000;

// These two are only read.
Format BinaryFile(const char* name, const char* title, decltype(FileReader::recognises) recognises,
                  decltype(FileReader::parse) parse) {
  return {.name = name, .endings = {name}, .file_reader = {title, recognises, parse}};
}

Format TextFile(const char* name, const char* title,
                decltype(FileReader::recognises_text) recognises,
                decltype(FileReader::read_text) read) {
  return {.name = name,
          .endings = {name},
          .file_reader = {.title = title, .recognises_text = recognises, .read_text = read}};
}

// Readers are tried in this order.
std::vector<Format> MakeFormats() {
  return {
      {.name = "text",
       .endings = {"txt", "text"},
       .block_reader = {.type = Block::Type::kGrid, .read = ReadGridBlock},
       .stream_writer = {.append = AppendBoardText, .separator = "\n"}},
      {.name = "jsonl",
       .alias = "json",
       .endings = {"jsonl", "ndjson", "json"},
       .block_reader = {.type = Block::Type::kJson, .read = ReadJsonBlock},
       .stream_writer = {.append = AppendJsonLine}},
      {.name = "code",
       .endings = {"txt", "code"},
       .block_reader = {.recognises = IsCodeLine, .read = ReadCodeLine},
       .stream_writer = {.append = AppendCodeLine}},
      {.name = "csv",
       .endings = {"csv"},
       .block_reader = {.recognises = IsCsvHeader, .read = ReadCsv},
       .stream_writer = CsvWriter(1),
       .later_writers = {CsvWriter(2), CsvWriter(3), CsvWriter(3, /*with_zones=*/true)}},
      {.name = "geojson",
       .endings = {"geojson", "geojsonl"},
       .check = CheckFitsGeoJson,
       .block_reader = {.type = Block::Type::kJson, .read = ReadJsonBlock},
       .stream_writer = {.append = AppendGeoJsonLine}},
      {.name = "puz",
       .endings = {"puz"},
       .check = CheckFitsPuz,
       .file_reader = {.title = "Tametsi level",
                       .recognises_text = LooksLikePuz,
                       .read_text = ReadPuz},
       .document_writer = {.write = WritePuz, .most_boards = 1}},
      {.name = "tatham",
       .endings = {"txt", "tatham"},
       .holds_any_grid = false,
       .block_reader = {.recognises = IsTathamLine, .read = ReadTathamLine},
       .stream_writer = {.append = AppendMaskedTathamLine}},
      {.name = "tatham-plain",
       .endings = {"txt", "tatham-plain"},
       .holds_any_grid = false,
       .block_reader = {.recognises = IsTathamLine, .read = ReadTathamLine},
       .stream_writer = {.append = AppendPlainTathamLine}},
      {.name = "mbf-hex",
       .endings = {"mbf-hex"},
       .holds_start = false,
       .holds_any_grid = false,
       .block_reader = {.recognises = IsMbfHexLine, .passes_for_row = true, .read = ReadMbfHex},
       .stream_writer = {.append = AppendMbfHexLine}},
      {.name = "mbf",
       .endings = {"mbf"},
       .holds_start = false,
       .holds_any_grid = false,
       .text_twin = "mbf-hex",
       .file_reader = {"MBF board", IsWholeMbf, ParseMbfFile},
       .document_writer = {.write = WriteMbfFile, .most_boards = 1}},
      {.name = "ptta",
       .alias = "link",
       .endings = {"ptta"},
       .holds_start = false,
       .holds_any_grid = false,
       .block_reader = {.recognises = IsLinkLine, .read = ReadLinkLine},
       .stream_writer = {.append = AppendBoardLink}},
      {.name = "discord",
       .endings = {"discord"},
       .holds_any_grid = false,
       .stream_writer = {.append = AppendDiscordMessage,
                         .separator = "\n",
                         .warning = DiscordWarning}},
      {.name = "svg",
       .endings = {"svg"},
       .document_writer = {.write = WriteSvg, .most_boards = kMostPictures, .has_heading = true}},
      {.name = "html",
       .endings = {"html", "htm"},
       .document_writer = {.write = WriteBooklet,
                           .most_boards = kMostPictures,
                           .has_heading = true}},
      BinaryFile("rmv", "RMV recording", LooksLikeRmv, ParseRmv),
      BinaryFile("mvf", "MVF recording", LooksLikeMvf, ParseMvf),
      BinaryFile("evf", "EVF recording", LooksLikeEvf, ParseEvf),
      BinaryFile("avf", "AVF recording", LooksLikeAvf, ParseAvf),
      TextFile("sav", "Tatham save", LooksLikeTathamSave, ReadTathamSave),
      TextFile("rawvf", "RAWVF recording", LooksLikeRawvf, ReadRawvf),
      TextFile("board", "Metasweeper board", LooksLikeMetasweeperBoard, ReadMetasweeperBoard),
      TextFile("lists", "list of rows", LooksLikeNestedLists, ReadNestedLists),
      {.name = "mine",
       .endings = {"mine"},
       .file_reader = {.title = "JSMinesweeper game",
                       .recognises_text = LooksLikeMineFile,
                       .read_text = ReadMineFile,
                       .lists_positions = true}},
  };
}

}  // namespace

std::span<const Format> Format::All() {
  static const auto* const kFormats = new std::vector(MakeFormats());
  return *kFormats;
}

const Format& Format::ForVersion(int generator_version, bool with_zones) const {
  static const auto* const kLater = [] {
    auto* later = new std::vector<std::vector<Format>>();
    for (Format format : All()) {
      later->emplace_back();
      for (const StreamWriter& writer : std::exchange(format.later_writers, {})) {
        format.stream_writer = writer;
        later->back().push_back(format);
      }
    }
    return later;
  }();
  const auto last = static_cast<int>(later_writers.size());
  const int steps = with_zones ? last : std::min(generator_version, last) - 1;
  return steps < 1 ? *this : (*kLater)[this - All().data()][steps - 1];
}

absl::Status FoundBlock::Pass(absl::StatusOr<Board> board) const {
  if (!board.ok()) return Located(block.where, board.status());
  return visit({*std::move(board)}, block.where);
}

absl::StatusOr<const Format*> ParseFormat(std::string_view name) {
  const std::string wanted = Lower(name);
  for (const Format& format : Format::All()) {
    if (!format.is_written()) continue;
    if (wanted == format.name || (format.alias != nullptr && wanted == format.alias))
      return &format;
  }
  return Invalid("format", Quote(name), " is not ", ListFormats());
}

const Format& FormatNamed(std::string_view name) { return *ParseFormat(name).value(); }

absl::StatusOr<const Format*> FormatOfPath(std::string_view path) {
  constexpr std::string_view kOtherFormats =
      " 7z arrow avif bmp br bz2 cbor db doc docx eps epub feather gif gz heic ico ini jpeg"
      " jpg js markdown mat md mp4 msgpack npy npz numbers odp ods odt pages parquet pb pdf pickle"
      " pkl png ppt pptx proto ps psd py rar rtf sql sqlite svgz tar tex tgz tif tiff tmx toml"
      " tsv webp xhtml xls xlsx xml xz yaml yml zip zst ";
  const size_t dot = path.rfind('.');
  const std::string ending = dot == std::string_view::npos ? "" : Lower(path.substr(dot + 1));
  const auto found = std::ranges::find_if(Format::All(), [&](const Format& format) {
    return std::ranges::count(format.endings, ending) > 0;
  });
  if (found != Format::All().end() && found->is_written()) return &*found;
  if (found == Format::All().end() && kOtherFormats.find(" " + ending + " ") == std::string::npos)
    return &FormatNamed("text");
  return Invalid("out", ".", ending, " files cannot be written; the formats are ", ListFormats());
}

std::string ListFormats() {
  std::vector<std::string> names;
  for (const Format& format : Format::All()) {
    if (!format.is_written()) continue;
    if (format.alias != nullptr) names.emplace_back(format.alias);
    names.emplace_back(format.name);
  }
  return JoinChoices(names);
}

std::string ListPackFormats(const char* mark) {
  std::vector<std::string> names = {absl::StrCat(kUsualPackFormat, mark)};
  for (const Format& format : Format::All()) {
    if (format.suits_packs() && &format != &FormatNamed(kUsualPackFormat))
      names.emplace_back(format.name);
  }
  return JoinChoices(names);
}

}  // namespace noguess
