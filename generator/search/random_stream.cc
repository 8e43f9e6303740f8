#include "noguess/generator/search/random_stream.h"

#include <algorithm>
#include <charconv>
#include <vector>

#include "noguess/generator/digest.h"

namespace noguess {

RandomStream::RandomStream(const StreamKey& key) {
  // A number takes up to 11 characters, and one before it.
  const auto add = [](char* at, char before, int number) {
    *at = before;
    return std::to_chars(at + 1, at + 12, number).ptr;
  };
  const auto add_text = [](char* at, std::string_view words) {
    *at = '/';
    return std::copy(words.begin(), words.end(), at + 1);
  };
  constexpr std::string_view kFirst = "noguess";
  constexpr size_t kMostOther = kFirst.size() + size_t{6} * 12 + 2;
  thread_local std::vector<char> text;
  text.resize(std::max(text.size(), kMostOther + key.purpose.size() + key.seed.size()));
  char* end = std::copy(kFirst.begin(), kFirst.end(), text.data());
  end = add(end, '/', key.version);
  end = add_text(end, key.purpose);
  end = add(end, '/', key.size.width);
  end = add(end, 'x', key.size.height);
  end = add(end, '/', key.mines);
  if (key.cell) end = add(end, '/', key.size.IndexOf(*key.cell));
  end = add(end, '/', key.index);
  end = add_text(end, key.seed);
  static_assert(std::endian::native == std::endian::little);
  state_ = std::bit_cast<decltype(state_)>(Sha256({text.data(), end}));
}

}  // namespace noguess
