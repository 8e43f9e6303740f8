#include "noguess/api/store/daily/secret_guard.h"

#include <algorithm>

#include "noguess/api/store/daily/fingerprints.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// An import has no record of its secret, but each row's classic seed comes from that.
absl::StatusOr<bool> FitsNewestRows(Archive& archive, const std::string& secret) {
  NOGUESS_ASSIGN(const std::vector<ArchiveRow> rows, archive.Newest());
  return rows.empty() || std::ranges::any_of(rows, [&](const ArchiveRow& row) {
           const absl::StatusOr<Date> date = ParseDate("", row.date);
           return date.ok() && row.classic_seed == ClassicDailySeed(secret, *date, row.density);
         });
}

}  // namespace

absl::StatusOr<std::optional<Publisher>> SecretGuard::Check(Archive& archive,
                                                            const std::string& secret) {
  NOGUESS_ASSIGN(std::optional<Publisher> recorded, archive.RecordedPublisher());
  const std::string ours = Fingerprints::OfSecret(secret);
  // An archive that has lost its record changes nobody's standing.
  bool fits = recorded ? recorded->secret == ours : accepted();
  if (!recorded && standing_ == Standing::kUnknown) {
    NOGUESS_ASSIGN(fits, FitsNewestRows(archive, secret));
  }
  if (fits) {
    standing_ = Standing::kAccepted;
    return recorded;
  }
  if (!refused()) standing_ = accepted() ? Standing::kReplaced : Standing::kWrong;
  return Located("archive", OtherSecretError(recorded.value_or(Publisher()).secret, ours));
}

}  // namespace noguess
