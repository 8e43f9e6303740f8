#include "noguess/api/formats/boards/board_reader.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/api/formats/boards/links.h"
#include "noguess/api/formats/boards/mbf.h"
#include "noguess/api/formats/format.h"
#include "noguess/api/formats/header_lines.h"
#include "noguess/api/formats/whole_file.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// Null if no format takes it. `text` counts only for a line.
const BlockReader* ReaderOf(Block::Type type, const std::string& text, bool has_grids) {
  for (const Format& format : Format::All()) {
    const BlockReader& reader = format.block_reader;
    if (reader.read == nullptr || reader.type != type || (reader.passes_for_row && has_grids))
      continue;
    if (type != Block::Type::kLine || reader.recognises(text)) return &reader;
  }
  return nullptr;
}

// The one question that a line cannot answer for itself: a row of digits may be MBF in hex too. But
// a board with such a row has one with a mine as well, and that is not hex. It only peeks.
bool HasGrids(TextSource& source) {
  if (source.Peek() == '{') return true;
  size_t ahead = 0, hex_cells = 0;
  for (int lines = 0; lines <= kMaxSide; ++lines) {
    const std::optional<std::string> line = PeekFilledLine(source, ahead);
    if (!line) break;
    const std::string cells = CellsOf(*line);
    if (IsMbfHexLine(*line)) hex_cells = cells.size();
    if (IsHexPairs(*line) || line->starts_with('#') || line->starts_with("//")) continue;
    const size_t valid =
        std::ranges::count_if(cells, [](char c) { return kOfBoard.HasCell(c, {}); });
    if ((valid == cells.size() && valid >= kMinSide && !IsItemNumber(*line)) ||
        (cells.size() == hex_cells && 2 * valid >= hex_cells) || line->starts_with('{') ||
        IsOneLineBoard(*line))
      return true;
  }
  return hex_cells == 0;
}

// A text file of boards, with titles and comments between them.
class BoardFile {
 public:
  BoardFile(TextSource source, const BoardVisitor& visit, const Assumptions& assumed)
      : has_grids_(!assumed.legend.empty() || HasGrids(source)),
        scanner_(has_grids_ ? Scanner(std::move(source), kOfBoard, IsOneLineBoard, assumed)
                            : Scanner(std::move(source))),
        visit_(visit) {}

  absl::Status Read() {
    const BoardVisitor emit = [this](BoardRecord record, const std::string& where) {
      return Emit(std::move(record), where);
    };
    for (;;) {
      NOGUESS_ASSIGN(const std::optional<Block> block, scanner_.Next());
      if (!block) break;
      if (block->type == Block::Type::kGrid) stray_line_ = absl::OkStatus();
      const BlockReader* reader = ReaderOf(block->type, block->text, has_grids_);
      NOGUESS_TRY(reader == nullptr ? TakeAsTitle(*block)
                                    : reader->read({*block, scanner_.source(), title_, emit}));
    }
    NOGUESS_TRY(stray_line_);
    if (count_ > 0) return absl::OkStatus();
    return absl::InvalidArgumentError(absl::StrCat(
        scanner_.source().name(), ": there is no board in it", scanner_.AdviceOnComments("mine")));
  }

 private:
  absl::Status TakeAsTitle(const Block& block) {
    title_ = block.text;
    if (block.type == Block::Type::kComment) return absl::OkStatus();
    if (IsGameNumberLink(block.text)) stray_line_.Update(GameNumberError(block.where));
    stray_line_.Update(absl::InvalidArgumentError(
        absl::StrCat(block.where, ": ", Quote(block.text),
                     " is not a board in any known format; start a comment with #, or say what a "
                     "grid's characters mean with --legend")));
    // One long word is a damaged code, not a title.
    const bool long_word = block.text.size() >= 16 &&
                           block.text.find_first_of(" ,;.=*") == std::string::npos &&
                           block.text.find("---") == std::string::npos;
    return long_word ? stray_line_ : absl::OkStatus();
  }

  absl::Status Emit(BoardRecord record, const std::string& where) {
    // Free text may head the file or a grid. Anywhere else it is more likely a damaged board.
    if (count_++ > 0) NOGUESS_TRY(stray_line_);
    stray_line_ = absl::OkStatus();
    title_.clear();
    return visit_(std::move(record), where);
  }

  bool has_grids_;
  Scanner scanner_;
  const BoardVisitor& visit_;
  std::string title_;
  absl::Status stray_line_;
  int64_t count_ = 0;
};

}  // namespace

bool IsOneLineBoard(const std::string& line) {
  return ReaderOf(Block::Type::kLine, line, /*has_grids=*/true) != nullptr;
}

absl::Status ReadBoards(TextSource source, const BoardVisitor& visit, const Assumptions& assumed) {
  if (const Format* format = WholeFileFormat(source)) {
    NOGUESS_ASSIGN(FileContents contents, ReadWholeFile(*format, source));
    NOGUESS_TRY(Located(source.name(), contents.board.status()));
    return visit({*std::move(contents.board), std::nullopt, std::move(contents.title)},
                 source.name());
  }
  return BoardFile(std::move(source), visit, assumed).Read();
}

}  // namespace noguess
