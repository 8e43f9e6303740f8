#include "noguess/api/store/archive/postgres_url.h"

#include "support/drawn.h"

namespace noguess {
namespace {

TEST(PostgresUrl, AnAtSignInTheQueryIsPartOfThePassword) {
  for (const char* url :
       {"postgres://db:5432/?password=a@b", "postgres://db:5432?password=a%40b"}) {
    EXPECT_EQ(ParsePostgresUrl(url).value(),
              (PostgresSettings{{"host", "db"}, {"port", "5432"}, {"password", "a@b"}}));
  }
  EXPECT_EQ(ParsePostgresUrl("postgres://me@db?password=a@b").value(),
            (PostgresSettings{{"host", "db"}, {"user", "me"}, {"password", "a@b"}}));
}

TEST(PostgresUrl, AQuestionMarkMayStandInAPassword) {
  for (const std::string password : {"a?b", "a?b=c", "12?3"})
    EXPECT_EQ(ParsePostgresUrl("postgres://me:" + password + "@db/x").value().at("password"),
              password);
}

TEST(PostgresUrl, AnUnknownParameterIsRefused) {
  EXPECT_THAT(ParsePostgresUrl("postgres://me:pw@db/x?sslmode=require&pool=5").status(),
              IsRefused("only parameters that libpq knows"));
}

TEST(PostgresUrl, NoErrorHoldsPartOfAPassword) {
  for (const char* url : {"postgres://me:a@hunter2@db/x", "postgres://me:a/hunter2@db/x",
                          "postgres://db?password=a&hunter2=b", "postgres://db?password=a&hunter2",
                          "postgres://me:%hunter2@db/x", "postgres://me:123/hunter2@db",
                          "postgres://db:5432?password=a@hunter2", "postgres://me:a@b:hunter2@db/x",
                          "postgres://db?pasword=a@hunter2"}) {
    const absl::Status status = ParsePostgresUrl(url).status();
    EXPECT_FALSE(status.ok()) << url;
    EXPECT_THAT(std::string(status.message()), testing::Not(testing::HasSubstr("hunter2")));
  }
}

}  // namespace
}  // namespace noguess
