# A script: writes OUTPUT, a C++ file with the bytes of the list FILES. It defines FUNCTION, which returns
# the one file, or if its name ends in Assets, all of them with their paths below web/ or messages/.
set(entries "")
foreach(path IN LISTS FILES)
  string(REGEX REPLACE ".*/(web|messages)/" "" name "${path}")
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND entries "    Asset{\"${name}\", \"${bytes}\"sv},\n")
endforeach()
if(NOT FUNCTION MATCHES "Assets$")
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
#include <span>
#include \"noguess/api/io/asset.h\"
namespace noguess {
std::span<const Asset> ${FUNCTION}() {
  using namespace std::literals;
  static constexpr std::array kAssets = {
${entries}  };
  return kAssets;
}
}
")
