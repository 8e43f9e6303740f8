# A script: writes OUTPUT, a C++ file with the bytes of the list FILES. It defines WebAssets(), or with
# FUNCTION that function, which returns the one file.
set(entries "")
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME name)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND entries "    Asset{\"${name}\", \"${bytes}\"sv},\n")
endforeach()
if(FUNCTION)
  file(WRITE "${OUTPUT}" "#include <string_view>
namespace noguess {
std::string_view ${FUNCTION}() {
  using namespace std::literals;
  return \"${bytes}\"sv;
}
}
")
  return()
endif()
file(WRITE "${OUTPUT}" "#include <array>
#include \"noguess/api/server/http/site.h\"
std::span<const noguess::Asset> noguess::WebAssets() {
  using namespace std::literals;
  static constexpr std::array kAssets = {
${entries}  };
  return kAssets;
}
")
