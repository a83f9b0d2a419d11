// Whatever happens to the generator, a whole table is there.
#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <sched.h>
#include <sys/mount.h>
#endif

#include <chrono>
#include <csignal>
#include <filesystem>
#include <set>
#include <thread>

#include "read_only.hpp"
#include "support/catch.hpp"
#include "support/failure.hpp"
#include "support/program.hpp"

using namespace make24;
using Names = std::vector<std::string>;

namespace {

std::string digest(const std::string& path) { return or_throw(Table::open(path, Validation::full)).digest(); }

// A folder with the classic table in it, as t.db.
struct Scene {
  test::Folder folder;
  std::string path = test::write_file(folder / "t.db", test::read_file(test::kClassicPath));
  std::string old_digest = digest(path);

  Names generator(const std::string& targets) const {
    return {MAKE24_PROGRAM, "generate", "--target", targets, "-o", path};
  }

  void check_untouched(const test::Finished& finished, const std::string& cause) const {
    CHECK(finished.status == 2);
    CHECK(finished.err == "make24: cannot write '" + path + "': " + cause + "\n");
    CHECK(digest(path) == old_digest);
    CHECK(folder.names() == Names{"t.db"});
  }
};

void limit(decltype(RLIMIT_AS) resource, rlim_t most) {
  const rlimit both{most, most};
  setrlimit(resource, &both);
}

}  // namespace

TEST_CASE("a generator killed at any of 100 points leaves the old table or the new one") {
  const Scene scene;
  const auto start = std::chrono::steady_clock::now();
  REQUIRE(test::Process(scene.generator("23-25")).wait().status == 0);
  const auto whole_run = std::chrono::steady_clock::now() - start;
  const std::string new_digest = digest(scene.path);

  int killed = 0;
  for (int point = 0; point < 100; ++point) {
    test::write_file(scene.path, test::read_file(test::kClassicPath));
    test::Process generator(scene.generator("23-25"));
    std::this_thread::sleep_for(whole_run * point / 90);
    kill(generator.id(), SIGKILL);
    killed += generator.wait().status == 128 + SIGKILL ? 1 : 0;
    REQUIRE(std::set{scene.old_digest, new_digest}.contains(digest(scene.path)));
    REQUIRE(scene.folder.names().size() <= 2);
  }
  CHECK(killed > 0);
  REQUIRE(test::Process(scene.generator("23-25")).wait().status == 0);
  CHECK(scene.folder.names() == Names{"t.db"});
}

TEST_CASE("Ctrl-C leaves the old table and no stray file") {
  const Scene scene;
  const int signal = GENERATE(SIGINT, SIGTERM);
  test::Process generator({MAKE24_PROGRAM, "generate", "--preset", "countdown", "-o", scene.path});
  for (int tries = 0; tries < 10'000 && scene.folder.names().size() == 1; ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  REQUIRE(scene.folder.names().size() == 2);
  kill(generator.id(), signal);
  CHECK(generator.wait().status == 128 + signal);
  CHECK(digest(scene.path) == scene.old_digest);
  CHECK(scene.folder.names() == Names{"t.db"});
}

TEST_CASE("a file-size limit leaves the old table") {
  const Scene scene;
  // The larger table meets the limit while it is being filled, the smaller one only at the end.
  for (const char* targets : {"25", "1-50"})
    scene.check_untouched(
        test::Process(scene.generator(targets), "", [] { limit(RLIMIT_FSIZE, 100'000); }).wait(),
        "File too large");
}

#ifdef __linux__
TEST_CASE("a full disk leaves the old table") {
  // The small disk exists only in the child's own mount namespace, so the child does the checking too.
  const test::Folder folder;
  const std::string script =
      R"(cp "$1" t.db && "$0" generate --target 1-50 -o t.db; echo "$?"; ls -A; cmp "$1" t.db && echo whole)";
  constexpr int kNoMount = 77;
  const test::Finished finished =
      test::Process({"sh", "-c", script, MAKE24_PROGRAM, test::kClassicPath}, "", [&] {
        if (unshare(CLONE_NEWNS) != 0 || mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0 ||
            mount("small", folder.path().c_str(), "tmpfs", 0, "size=1m") != 0 ||
            chdir(folder.path().c_str()) != 0)
          _exit(kNoMount);
      }).wait();
  if (finished.status == kNoMount) {
    WARN("SKIPPED: mounting a small disk needs root");
    return;
  }
  CHECK(finished.err == "make24: cannot write 't.db': the disk is full\n");
  CHECK(finished.out == "2\nt.db\nwhole\n");
}
#endif

TEST_CASE("an unwritable folder leaves the old table") {
  const Scene scene;
  scene.check_untouched(test::run_in_read_only_folder(scene.folder, {"generate", "-o", scene.path}),
                        "Permission denied");
}

TEST_CASE("two generators write one path at once, while a reader opens it") {
  const Scene scene;
  std::set<std::string> whole{scene.old_digest};
  for (const char* targets : {"1-3", "4-6"})
    whole.insert(test::table_of(test::rules_of({{"target", targets}})).digest());
  for (int round = 0; round < 10; ++round) {
    test::Process first(scene.generator("1-3"));
    test::Process second(scene.generator("4-6"));
    for (int read = 0; read < 5; ++read) REQUIRE(whole.contains(digest(scene.path)));
    REQUIRE(first.wait().status == 0);
    REQUIRE(second.wait().status == 0);
    REQUIRE(whole.contains(digest(scene.path)));
    REQUIRE(digest(scene.path) != scene.old_digest);
    REQUIRE(scene.folder.names() == Names{"t.db"});
  }
}

TEST_CASE("replacing a file keeps its link and its permissions") {
  namespace fs = std::filesystem;
  const Scene scene;
  fs::permissions(scene.path, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink("t.db", scene.folder / "link.db");
  test::generate(scene.folder / "link.db", test::rules_of({{"target", "1"}}));
  CHECK(fs::is_symlink(scene.folder / "link.db"));
  CHECK(digest(scene.path) != scene.old_digest);
  CHECK(fs::status(scene.path).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
}

// Sanitizers reserve far more address space than the cap, and macOS does not enforce it.
#if !defined(MAKE24_SANITIZED) && defined(__linux__)
TEST_CASE("input past each limit is refused under a cap on memory and CPU time") {
  const Scene scene;
  const auto capped = [](const Names& arguments, const std::string& input = "") {
    return test::run(arguments, input, [] {
      limit(RLIMIT_AS, 128 << 20);
      limit(RLIMIT_CPU, 2);
    });
  };
  for (Names arguments :
       std::vector<Names>{{"--cards", "3", "--deck", "1-228x3"},
                          {"--deck", "1-4", "--target", "0-1000000"},
                          {"--target", "1-27473"},
                          {"--cards", "6", "--deck", "1-3x1000"},
                          {"--preset", "countdown", "--keep", "all"},
                          {"--cards", "6", "--deck", "0-1000x1000", "--target", "0-1000000000"}}) {
    arguments.insert(arguments.begin(), {"generate", "-o", scene.path});
    const test::Finished finished = capped(arguments);
    CHECK(finished.status == 2);
    CHECK(finished.err.starts_with("make24: the job is too large: about "));
  }
  CHECK(capped({"generate", "--dry-run", "--rules", "/dev/zero"}).err.starts_with("make24: /dev/zero: "));
  const test::Folder other;
  CHECK(capped({"generate", "--dry-run", "--rules",
                test::write_file(other / "a.ini", std::string(2 << 20, '#'))})
            .err.ends_with("may have at most 1 MiB\n"));
  std::string long_sum = "1";
  while (long_sum.size() <= 1000) long_sum += "+1";
  for (const std::string& answer :
       {long_sum, std::string(51, '(') + "1" + std::string(51, ')'), std::string(19, '9')})
    CHECK(capped({"check", "1 2 3 4", answer, "--json"}).out.find("too_long") != std::string::npos);
  CHECK(capped({"solve", std::string(100'000, '1')}).status == 2);
  CHECK(capped({"hint", "1 2 3 4 5 6 7"}).status == 2);
  CHECK(capped({"generate", "--preset", "six-cards", "--threads", "1", "-o", scene.path}).err ==
        "make24: out of memory\n");
  CHECK(digest(scene.path) == scene.old_digest);
  CHECK(scene.folder.names() == Names{"t.db"});
}
#endif
