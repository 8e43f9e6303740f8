#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

namespace noguess {

// What a caller must be allowed. Everyone has the first.
enum class Scope : uint8_t { kPublic, kGenerate, kPacks, kSolve, kPreview, kEdit };

inline constexpr std::array kGrantedScopes = {Scope::kGenerate, Scope::kPacks, Scope::kSolve,
                                              Scope::kPreview, Scope::kEdit};

constexpr const char* ScopeName(Scope scope) {
  return std::array{
      "public", "generate", "packs", "solve", "preview", "edit"}[static_cast<int>(scope)];
}

class Scopes {
 public:
  constexpr Scopes() = default;
  constexpr Scopes(std::initializer_list<Scope> scopes) {
    for (const Scope scope : scopes) Add(scope);
  }

  constexpr void Add(Scope scope) { bits_ |= BitOf(scope); }
  constexpr bool Has(Scope scope) const { return (bits_ & BitOf(scope)) != 0; }
  constexpr bool HasAll(Scopes others) const { return (bits_ & others.bits_) == others.bits_; }
  friend bool operator==(Scopes, Scopes) = default;

 private:
  static constexpr unsigned BitOf(Scope scope) { return 1U << static_cast<int>(scope); }

  unsigned bits_ = BitOf(Scope::kPublic);
};

// Those that a caller has where no access file names them.
inline constexpr Scopes kUsualScopes = {Scope::kGenerate, Scope::kPacks, Scope::kSolve};

}  // namespace noguess
