# A script: writes OUTPUT, a C++ file that defines EnglishCatalog() with the texts of CATALOG. So the
# solver needs no JSON library.
file(READ "${CATALOG}" catalog)
set(entries "")
string(JSON groups LENGTH "${catalog}")
math(EXPR last_group "${groups} - 1")
foreach(group_place RANGE ${last_group})
  string(JSON group MEMBER "${catalog}" ${group_place})
  string(JSON texts GET "${catalog}" "${group}")
  string(JSON keys LENGTH "${texts}")
  math(EXPR last_key "${keys} - 1")
  foreach(key_place RANGE ${last_key})
    string(JSON key MEMBER "${texts}" ${key_place})
    string(JSON text GET "${texts}" "${key}")
    string(APPEND entries "      {\"${group}.${key}\", R\"text(${text})text\"},\n")
  endforeach()
endforeach()
file(WRITE "${OUTPUT}" "#include \"noguess/solver/teacher/language.h\"
namespace noguess {
Catalog EnglishCatalog() {
  static constexpr std::pair<const char*, const char*> kTexts[] = {
${entries}  };
  return {std::begin(kTexts), std::end(kTexts)};
}
}
")
