// What stands beside, or behind, the name that is replaced.
#include <cstdlib>
#include <filesystem>

#include "store/writer.hpp"
#include "support/catch.hpp"
#include "support/failure.hpp"
#include "support/program.hpp"

using namespace make24;
using Names = std::vector<std::string>;

namespace {

const std::string kChange = "UPDATE entries SET expression = 'old' WHERE expression IS NOT NULL";

// A folder with the classic table in it, as t.db.
struct OldTable {
  test::Folder folder;
  std::string path = test::write_file(folder / "t.db", test::read_file(test::kClassicPath));

  test::Finished replace(const std::string& name = "t.db") const {
    return test::run({"generate", "--target", "25", "-o", folder / name});
  }

  // Leaves what a writer would that was killed after running this.
  void die_after(const std::string& sql) const {
    const test::Folder other;
    const Connection writer =
        connect(test::write_file(other / "t.db", test::read_file(path)), SQLITE_OPEN_READWRITE);
    REQUIRE(execute(writer.get(), sql));
    for (const std::string& name : other.names())
      test::write_file(folder / name, test::read_file(other / name));
    REQUIRE(folder.names().size() > 1);
  }

  void check_replaced() const {
    CHECK(folder.names() == Names{"t.db"});
    CHECK(test::sql(path, "SELECT DISTINCT target FROM puzzles; PRAGMA integrity_check") == "25\nok\n");
  }
};

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

std::string shell(const test::Folder& folder, const std::string& script) {
  return test::Process({"sh", "-c", "cd \"$1\" && " + script, MAKE24_PROGRAM, folder.path()}).wait().err;
}

}  // namespace

TEST_CASE("the side files of a writer that died are cleared before the table is replaced") {
  const OldTable old;
  old.die_after(GENERATE(as<std::string>(), "BEGIN; ", "PRAGMA cache_size = 1; BEGIN; ",
                         "PRAGMA journal_mode = WAL; ") +
                kChange);
  CHECK(old.replace().status == 0);
  old.check_replaced();
}

TEST_CASE("the side files of a live program are named, and nothing is replaced until it has gone") {
  const OldTable old;
  std::filesystem::create_symlink("t.db", old.folder / "link.db");
  const bool wal = GENERATE(true, false);
  {
    const Connection program = connect(old.path, SQLITE_OPEN_READWRITE);
    REQUIRE(execute(program.get(), (wal ? "PRAGMA journal_mode = WAL; " : "BEGIN; ") + kChange));
    const test::Finished refused = old.replace("link.db");
    CHECK(refused.status == 2);
    CHECK(has(refused.err, wal ? "t.db-wal', '" : "t.db-journal'. Close"));
    CHECK(execute(program.get(), wal ? "" : "COMMIT"));
  }
  CHECK(test::sql(old.path, "SELECT DISTINCT target, expression FROM solutions") == "24|old\n");
  std::filesystem::remove(old.folder / "link.db");
  CHECK(old.replace().status == 0);
  old.check_replaced();
}

TEST_CASE("side files with no table of their own are named, and verify reads them as any client would") {
  const OldTable old;
  old.die_after("PRAGMA journal_mode = WAL; " + kChange);
  CHECK(test::run({"verify", old.path}).status == 1);
  std::filesystem::remove(old.path);
  CHECK(has(old.replace().err, "t.db-wal'"));
  CHECK(old.folder.names() == Names{"t.db-shm", "t.db-wal"});
}

TEST_CASE("a journal that must be rolled back is named by a reader, and not called damage") {
  const OldTable old;
  old.die_after("PRAGMA cache_size = 1; BEGIN; " + kChange);
  CHECK(has(test::run({"verify", old.path}).err, "left a -journal file"));
  CHECK(has(test::run({"solve", "--db", old.path, "3 3 8 8"}).err, "left a -journal file"));
}

TEST_CASE("a name for an open stream is added to, never replaced") {
  const test::Folder folder;
  const std::string csv = test::run({"export", "--format", "csv", "--min-solutions", "11"}).out;
  const std::string command = R"(echo before > log && "$0" export --format csv --min-solutions 11 -o )";
  for (const char* ending :
       {"/dev/stdout >> log", "/dev/fd/1 | cat >> log", "/dev/fd/3 3>> log", "/dev/stderr 2>> log"}) {
    CHECK(shell(folder, command + ending).empty());
    CHECK(test::read_file(folder / "log") == "before\n" + csv);
  }
  CHECK(has(shell(folder, command + "/dev/stdin < log"), "it is not open for writing"));
  CHECK(has(shell(folder, R"("$0" generate --force -o /dev/stdout >> log)"), "it is an open stream"));
  CHECK(test::read_file(folder / "log") == "before\n");
}

TEST_CASE("an abandoned staged file is removed, and one in use is not") {
  const OldTable old;
  for (int slot = 1; slot < 32; ++slot)
    test::write_file(old.folder / (".t.db.partial" + std::to_string(slot)), "x");
  {
    const StagedFile in_use(old.path);
    CHECK(old.replace().status == 0);
    CHECK(old.folder.names() == Names{".t.db.partial0", "t.db"});
  }
  old.check_replaced();
}

TEST_CASE("a warning comes before a table passes 100 MB (slow)") {
  const test::Folder folder;
  const StagedFile file(folder / "t.db");
  std::int64_t forecast = 0;
  const SizeWarning stop = [&](std::int64_t bytes) {
    forecast = bytes;
    throw Failure("warned");
  };
  const Rules rules = test::rules_of({{"target", "1-4000"}, {"keep", "one"}, {"fractions", "no"}});
  CHECK_THROWS_WITH(write_table(rules, {}, file, stop), "warned");
  CHECK(std::filesystem::file_size(file.path()) < kLargeFileBytes);
  CHECK((forecast > 2 * kLargeFileBytes && forecast < 4 * kLargeFileBytes));
}

TEST_CASE("the warning is within a quarter of the size, though the first hands have few solutions (slow)") {
  const test::Folder folder;
  const StagedFile file(folder / "t.db");
  Rules rules = or_throw(preset_rules("countdown"));
  rules.keep = Keep::all;
  rules.targets = {{300, 319}};
  const SizeWarning stop = [](std::int64_t bytes) {
    CHECK(std::abs(bytes - 322'000'000) < 322'000'000 / 4);
    throw Failure("warned");
  };
  CHECK_THROWS_WITH(write_table(rules, {}, file, stop), "warned");
}
