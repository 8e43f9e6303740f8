#pragma once

#include <string>

#include "noguess/api/formats/format.h"

// A board to a row, under a header.

namespace noguess {

inline constexpr std::string_view kCsvHeader =
    "index,title,width,height,mine_count,start_x,start_y,kind,level,three_bv,openings,method,"
    "generator_version,rows,code\n";

// For a file with boards of generator version 2.
inline constexpr std::string_view kGradedCsvHeader =
    "index,title,width,height,mine_count,start_x,start_y,kind,level,three_bv,openings,method,"
    "generator_version,rows,code,score,pair_stalls,chain_stalls,count_stalls,opening_share\n";

// For a file with boards of generator version 3.
inline constexpr std::string_view kPacedCsvHeader =
    "index,title,width,height,mine_count,start_x,start_y,kind,level,three_bv,openings,method,"
    "generator_version,rows,code,score,pair_stalls,chain_stalls,count_stalls,opening_share,"
    "longest_easy_run,warm_up,peak,grid,wrap\n";

// What a spreadsheet would run as a formula in a title gets a ' before it.
void AppendBoardCsv(const BoardRecord& record, std::string& out);
void AppendGradedBoardCsv(const BoardRecord& record, std::string& out);
void AppendPacedBoardCsv(const BoardRecord& record, std::string& out);

// Whether the line has a column "rows" or "code".
bool IsCsvHeader(const std::string& line);
// To the end of the file.
absl::Status ReadCsv(const FoundBlock& header);

}  // namespace noguess
