#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "absl/synchronization/mutex.h"
#include "noguess/api/cli/backend.h"
#include "noguess/api/formats/games/game_reader.h"
#include "noguess/api/formats/games/game_tally.h"

namespace noguess {

// Plays the games of many files on many threads, and tallies them in the order of the files.
class GameSurvey {
 public:
  // `backend` gives the dailies that games name. It must outlive the survey.
  GameSurvey(Backend& backend, int threads) : backend_(backend), threads_(threads) {}

  // A bad game or file is named on standard error, and counted. An error means that the dailies
  // cannot be had.
  absl::StatusOr<GameTally> Run(const std::vector<std::string>& paths) &&;

 private:
  struct Played {
    std::string code;
    BoardNames names;
    GameSummary summary;
    std::vector<std::string> other_keys;
    bool assisted;
  };
  struct NamedBoard {
    Board board;
    BoardNames names;
  };

  absl::Status Take(FoundGame game);
  absl::Status PlayWaiting();
  absl::StatusOr<Played> Play(const FoundGame& found);
  absl::StatusOr<NamedBoard> BoardOf(RecordedGame& game) ABSL_LOCKS_EXCLUDED(mutex_);
  absl::StatusOr<NamedBoard> FetchDaily(const RecordedGame& game)
      ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  absl::Status outage() ABSL_LOCKS_EXCLUDED(mutex_);
  void Count(absl::StatusOr<Played> played);
  void RateBoards();

  Backend& backend_;
  const int threads_;
  std::vector<FoundGame> waiting_;
  size_t waiting_bytes_ = 0;
  GameTally tally_;
  std::set<std::string> other_keys_;

  absl::Mutex mutex_;
  // By date and density.
  std::map<std::pair<std::string, std::string>, absl::StatusOr<NamedBoard>> dailies_
      ABSL_GUARDED_BY(mutex_);
  absl::Status outage_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace noguess
