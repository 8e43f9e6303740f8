#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "noguess/api/calls/record.h"
#include "noguess/api/formats/drawings/scanner.h"
#include "noguess/api/formats/file_contents.h"
#include "noguess/api/svg/cell_picture.h"
#include "noguess/solver/deadline.h"

namespace noguess {

// A block that a format has recognised, and what its reader needs besides.
struct FoundBlock {
  // Passes on a board that came with nothing else, or its error under the block's place.
  absl::Status Pass(absl::StatusOr<Board> board) const;

  const Block& block;
  // It stands after the block, for the formats that go on.
  TextSource& source;
  // The comment or free text just before the block.
  const std::string& title;
  const BoardVisitor& visit;
};

// How a format is read from a text file, which may mix it with others.
struct BlockReader {
  Block::Type type = Block::Type::kLine;
  // For Block::Type::kLine.
  bool (*recognises)(const std::string& line) = nullptr;
  // Whether such a line could also be a row of a grid. A file then has only one of the two.
  bool passes_for_row = false;
  absl::Status (*read)(const FoundBlock& found) = nullptr;
};

// How a file of one game is read. It has the first two functions if it is binary, or else the
// others.
struct FileReader {
  // For errors, such as "AVF recording".
  const char* title = nullptr;
  bool (*recognises)(std::string_view head) = nullptr;
  absl::StatusOr<FileContents> (*parse)(std::string_view file) = nullptr;
  // It only peeks.
  bool (*recognises_text)(TextSource& source) = nullptr;
  absl::StatusOr<FileContents> (*read_text)(TextSource& source) = nullptr;
  // Whether, as positions, any number of these files may follow each other.
  bool lists_positions = false;
};

// How a format is written a board at a time.
struct StreamWriter {
  std::function<void(const BoardRecord& record, std::string& out)> append;
  // Before the first board.
  std::string header;
  // What `append` puts before each board, and the first does without.
  std::string_view separator;
  // Gets what `append` has added. It is empty unless the user should know something.
  std::string (*warning)(std::string_view board) = nullptr;
};

// In millimetres.
struct PageSize {
  const char* name;
  double width;
  double height;
};
inline constexpr std::array<PageSize, 4> kPageSizes = {
    {{"a4", 210, 297}, {"letter", 215.9, 279.4}, {"a5", 148, 210}, {"6x9", 152.4, 228.6}}};

// What a user may choose of a document.
struct DocumentStyle {
  PageSize page = kPageSizes[0];
  View view = View::kSolved;
};

struct Document {
  std::span<const BoardRecord> records;
  std::string title;
  Deadline deadline;
  DocumentStyle style;
};

// How a format that needs all its boards at once is written.
struct DocumentWriter {
  absl::Status (*write)(const Document& document, const Sink& sink) = nullptr;
  size_t most_boards = 0;
  // Whether the document's title shows.
  bool has_heading = false;
};

// One row of the table that flags, files and packs all work from. It has at most one of the two
// writers, and at most one of the two readers.
struct Format {
  static std::span<const Format> All();

  const char* name;
  // Also taken for the name; may be null.
  const char* alias = nullptr;
  // Of files' names. A pack's parts get the first.
  std::vector<std::string> endings;
  bool holds_start = true;
  // Whether it knows other grids, wrapping, gaps and ExtraClues.
  bool holds_any_grid = true;
  // An error for any other board that it cannot hold.
  absl::Status (*check)(const Board& board) = nullptr;
  // For a binary format: the text format to use on a terminal, or for more boards.
  const char* text_twin = nullptr;
  BlockReader block_reader;
  FileReader file_reader;
  StreamWriter stream_writer;
  DocumentWriter document_writer;

  // These take the place of `stream_writer` in a file with boards of version 2, 3 and so on.
  // The last is for one with zones.
  std::vector<StreamWriter> later_writers;

  // The format as it is written in a file whose newest board is of that version.
  const Format& ForVersion(int generator_version, bool with_zones = false) const;
  bool is_written() const {
    return stream_writer.append != nullptr || document_writer.write != nullptr;
  }
  bool is_read() const { return block_reader.read != nullptr || file_reader.title != nullptr; }
  // Whether a pack's parts can be in it.
  bool suits_packs() const { return holds_start && is_read() && stream_writer.append != nullptr; }
};

inline constexpr const char* kUsualPackFormat = "jsonl";

// The rest know only the formats that are written.

absl::StatusOr<const Format*> ParseFormat(std::string_view name);
// `name` must be one of the table's.
const Format& FormatNamed(std::string_view name);
// By its ending; text if that names no format. An error if it names one that is not written.
absl::StatusOr<const Format*> FormatOfPath(std::string_view path);

// "text, json, ... or html".
std::string ListFormats();
// The same for those that suit packs, the usual one first and followed by `mark`.
std::string ListPackFormats(const char* mark = "");

}  // namespace noguess
