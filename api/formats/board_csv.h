#pragma once

#include <optional>
#include <string>
#include <vector>

#include "noguess/api/files/text_source.h"
#include "noguess/api/formats/record.h"

// A board to a row, under a header.

namespace noguess {

inline constexpr std::string_view kCsvHeader =
    "index,title,width,height,mine_count,start_x,start_y,kind,level,three_bv,openings,method,"
    "generator_version,rows,code\n";

// A title that a spreadsheet would run as a formula gets a ' before it.
void AppendBoardCsv(const BoardRecord& record, std::string& out);

class CsvColumns {
 public:
  // Nothing unless the line is a header with a column "rows" or "code".
  static std::optional<CsvColumns> FromHeader(const std::string& line);

  // The next board of `source`; nothing at its end.
  absl::StatusOr<std::optional<BoardRecord>> Read(TextSource& source) const;

 private:
  char separator_ = ',';
  std::vector<std::string> names_;
};

}  // namespace noguess
