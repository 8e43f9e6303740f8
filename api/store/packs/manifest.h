#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "noguess/api/formats/boards/board_writer.h"
#include "noguess/generator/pack.h"

// What a pack's folder says about itself.

namespace noguess {

// All that decides the bytes of a folder.
struct PackOrder {
  Pack pack;
  const Format* format = &FormatNamed(kUsualPackFormat);
  int part_size = 0;
  // Digests of the layouts that were left out, and of the boards of a pack that was not generated
  // but chosen; empty if there are none. A chosen pack has just one section, for its count.
  std::string excluded;
  std::string chosen;

  // The newest of its sections'.
  int generator_version() const;
  const Format& part_format() const;
  int part_count() const {
    return static_cast<int>((pack.board_count() + part_size - 1) / part_size);
  }
  int FirstIndex(int part) const {
    return static_cast<int>(std::min(int64_t{part} * part_size, pack.board_count()));
  }
  std::string PartName(int part) const;
  const Section& SectionAt(int board_index) const;
};

// The stand-in for the order of so many chosen boards, of which the newest is of that version.
Pack ChosenPack(int count, int generator_version);

// Small packs get small parts, so that they too can be shared out and resumed.
int DefaultPartSize(int64_t board_count);
absl::Status CheckPackOrder(const PackOrder& order);

// The levels and 3BV of some boards.
struct Spread {
  void Add(std::optional<Level> level, int three_bv);
  void Add(const Spread& other);
  void Remove(std::optional<Level> level, int three_bv);

  // The last is for classic boards that need a guess.
  std::array<int, kLevels.size() + 1> by_level{};
  std::map<int, int> by_three_bv;
};

struct Manifest {
  PackOrder order;
  // By part. Empty until the pack is finished.
  std::vector<std::string> checksums;
  Spread spread;
};

std::string WriteManifest(const Manifest& manifest);

// Until a pack is finished, this folder inside it holds the order and a note on each finished part.
std::filesystem::path WorkFolder(const std::filesystem::path& folder);
std::filesystem::path ManifestPath(const std::filesystem::path& folder);

// The finished manifest, or else the unfinished one; nothing if the folder has neither.
absl::StatusOr<std::optional<Manifest>> LoadManifest(const std::filesystem::path& folder);

struct PartNote {
  std::string checksum;
  Spread spread;
};

std::string WritePartNote(const PartNote& note);
absl::StatusOr<PartNote> LoadPartNote(const std::filesystem::path& path);

// A file's SHA-256 as hex.
absl::StatusOr<std::string> ChecksumOf(const std::filesystem::path& path);

}  // namespace noguess
