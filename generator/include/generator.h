#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "absl/status/statusor.h"
#include "noguess/generator/order.h"
#include "noguess/solver/deadline.h"

namespace noguess {

// Makes the boards of one order. It keeps its buffers between boards, so each thread needs its own.
class Generator {
 public:
  // Errors are those of CheckOrder.
  static absl::StatusOr<Generator> For(const Order& order);
  Generator(Generator&&) noexcept;
  Generator& operator=(Generator&&) noexcept;
  ~Generator();

  // Board `index` of `seed`. It depends on these and the order, and on nothing else.
  // A guess-free board has been won by the prover. Otherwise there is an error, never a lesser
  // board: FAILED_PRECONDITION if no layout can meet the order, or the deadline's, saying what to
  // loosen.
  absl::StatusOr<Board> Generate(std::string_view seed, int index, const Deadline& deadline = {});

  // How many layouts it has tried so far.
  int64_t candidates() const;

 private:
  class Engines;
  explicit Generator(const Order& order);

  std::unique_ptr<Engines> engines_;
};

// Board 0 of `seed`.
absl::StatusOr<Board> Generate(const Order& order, std::string_view seed,
                               const Deadline& deadline = {});

}  // namespace noguess
