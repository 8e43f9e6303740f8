#include "noguess/api/formats/boards/board_reader.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/api/formats/boards/links.h"
#include "noguess/api/formats/format.h"
#include "noguess/api/formats/whole_file.h"
#include "noguess/solver/quote.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

bool IsOneLineBoard(const std::string& line) {
  return std::any_of(Format::All().begin(), Format::All().end(), [&](const Format& format) {
    return format.block_reader.passes_for_row && format.block_reader.recognises(line);
  });
}

// Null if no format takes the block.
const BlockReader* ReaderOf(const Block& block) {
  for (const Format& format : Format::All()) {
    const BlockReader& reader = format.block_reader;
    if (reader.read == nullptr || reader.type != block.type) continue;
    if (block.type != Block::Type::kLine || reader.recognises(block.text)) return &reader;
  }
  return nullptr;
}

// A text file with any mix of formats, and titles and comments between them.
class MixedFile {
 public:
  MixedFile(TextSource source, const BoardVisitor& visit, Joins assumed)
      : scanner_(std::move(source), kBoardLetters, IsOneLineBoard), visit_(visit) {
    scanner_.Assume(assumed);
  }

  absl::Status Read() {
    const BoardVisitor emit = [this](BoardRecord record, const std::string& where) {
      return Emit(std::move(record), where);
    };
    for (;;) {
      NOGUESS_ASSIGN(const std::optional<Block> block, scanner_.Next());
      if (!block) break;
      if (block->type == Block::Type::kGrid) stray_line_ = absl::OkStatus();
      const BlockReader* reader = ReaderOf(*block);
      NOGUESS_TRY(reader == nullptr ? TakeAsTitle(*block)
                                    : reader->read({*block, scanner_.source(), title_, emit}));
    }
    NOGUESS_TRY(stray_line_);
    return count_ > 0
               ? absl::OkStatus()
               : absl::InvalidArgumentError(scanner_.source().name() + ": there is no board in it");
  }

 private:
  absl::Status TakeAsTitle(const Block& block) {
    title_ = block.text;
    if (block.type == Block::Type::kComment) return absl::OkStatus();
    if (IsGameNumberLink(block.text)) stray_line_.Update(GameNumberError(block.where));
    stray_line_.Update(absl::InvalidArgumentError(
        absl::StrCat(block.where, ": ", Quote(block.text),
                     " is not a board in any known format; start a comment with #")));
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

  Scanner scanner_;
  const BoardVisitor& visit_;
  std::string title_;
  absl::Status stray_line_;
  int64_t count_ = 0;
};

}  // namespace

absl::Status ReadBoards(TextSource source, const BoardVisitor& visit, Joins assumed) {
  if (const Format* format = WholeFileFormat(source)) {
    NOGUESS_ASSIGN(Board board, ReadWholeFile(*format, source, &FileContents::board));
    return visit({std::move(board)}, source.name());
  }
  return MixedFile(std::move(source), visit, assumed).Read();
}

}  // namespace noguess
