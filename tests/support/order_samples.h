#pragma once

#include <map>
#include <string>

#include "noguess/api/calls/order_text.h"
#include "noguess/generator/share_code.h"

namespace noguess {

// For each key of the table, an order that uses it. A row without one here fails the tests.
inline OrderText SampleOrderWith(const std::string& key) {
  static const std::map<std::string, std::string> kValues = {
      {"preset", "expert"},
      {"size", "12x11"},
      {"mines", "12"},
      {"density", "hard"},
      {"kind", "classic"},
      {"start", "random"},
      {"level", "pair..chain"},
      {"threeBv", "5..30"},
      {"method", "stir"},
      {"generatorVersion", "1"},
      {"difficulty", "..9"},
      {"pairStalls", "0"},
      {"chainStalls", "1.."},
      {"countStalls", "1..2"},
      {"deepStalls", "2"},
      {"opening", "12.5%..40%"},
      {"pattern", "1-2-1"},
      {"easyRun", "..25%"},
      {"warmUp", "10%.."},
      {"peak", "40%..85%"},
      {"known", "1-1,1-2,reduced"},
      {"times", "2"},
      {"hidden", "20%..40%"},
      {"given", "3..6"},
      {"zones", "rows,colours"},
      {"zoneCount", "3..5"},
      {"paper", "true"},
      {"grid", "hex"},
      {"wrap", "true"},
      {"map", MapCode(*SizeOn(Grid::kKite, 6, 6).map)},
      {"template",
       "_???????_,?*???????,?????????,?????????,?????????,?????????,?????????,???????.?,????????"
       "?"}};
  OrderText text;
  if (key != "preset" && key != "map") text["size"] = "9x9";
  if (key != "preset" && key != "density") text["mines"] = "10";
  if (key == "zoneCount") text["zones"] = "rows";
  if (key == "times") text["pattern"] = "1-2";
  text[key] = kValues.at(key);
  return text;
}

}  // namespace noguess
