// The manual's queries, on the table that it says to make.
#include "stats/running.hpp"

using namespace test;

TEST_CASE("the manual's Countdown queries give the published figures (slow)") {
  const Folder folder;
  const std::string table = folder / "countdown.db";
  const std::string manual = read_file(MAKE24_SOURCE_DIR "/generator/stats/README.md");
  REQUIRE(has(manual, "generate --preset countdown --keep none --target 98-1002 -o countdown.db"));
  output({"generate", "--preset", "countdown", "--keep", "none", "--target", "98-1002", "-o", table});

  int queries = 0;
  bool in_sql = false;
  std::string sql;
  std::string answer;
  for (const std::string& line : lines_of(manual)) {
    if (line == "```" && in_sql) {
      ++queries;
      const std::string rows = output({"query", table, "--raw"}, sql);
      CHECK(rows.substr(rows.find('\n') + 1) == answer);
    }
    sql += line + "\n";
    if (line.starts_with("--> ")) answer += line.substr(4) + "\n";
    if (line.starts_with("```")) in_sql = line == "```sql";
    if (line == "```sql") sql = answer = "";
  }
  CHECK(queries == 3);
}
