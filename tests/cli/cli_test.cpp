// The program, as a user or a script meets it.
#include <map>
#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "support/align.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "table/base/text.hpp"

using nlohmann::json;
using test::run;
using Words = std::vector<std::string>;

namespace {

json json_of(Words arguments, int status = 0) {
  arguments.emplace_back("--json");
  const test::Finished finished = run(arguments);
  INFO(finished.err);
  CHECK(finished.status == status);
  CHECK(std::count(finished.out.begin(), finished.out.end(), '\n') == 1);
  return json::parse(finished.out);
}

std::string error_of(const Words& arguments) {
  const test::Finished finished = run(arguments);
  CHECK(finished.status == 2);
  CHECK(finished.out.empty());
  return finished.err;
}

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

}  // namespace

TEST_CASE("solve tells solvable, unsolvable, outside the rules and unreadable apart") {
  CHECK(run({"solve", "8", "3", "8", "3"}).out == "8/(3-8/3)\n");
  CHECK(run({"solve", "3388", "--notation", "unicode", "--steps"}).out ==
        "8 ÷ (3 − 8 ÷ 3)\n  8 ÷ 3 = 8/3\n  3 − (8/3) = 1/3\n  8 ÷ (1/3) = 24\n");
  const json solved = json_of({"solve", "8 3 8 3"});
  CHECK(solved.at("hand") == json{3, 3, 8, 8});
  CHECK(solved.at("target") == 24);
  CHECK(solved.at("solvable") == true);
  CHECK(solved.at("solutions") == json{"8/(3-8/3)"});
  CHECK(solved.at("difficulty") > 0);
  CHECK(solved.at("level") == "hard");
  const json unsolved = json_of({"solve", "AAAA"}, 1);
  CHECK(unsolved.at("solutions") == json::array());
  CHECK(unsolved.at("level").is_null());
  CHECK(has(error_of({"solve", "1", "2", "3", "14"}),
            "14 is not in the deck (deck = 1-13x4). This needs no table: make24 solve --live"));
  CHECK(has(error_of({"solve", "1234", "--target", "10", "--db", test::kClassicPath}),
            "10 is not a target (target = 24). This needs no table: make24 solve --live"));
  CHECK(error_of({"solve", "1234", "--db", "no-such.db"}) == "make24: 'no-such.db' does not exist\n");
}

TEST_CASE("solve --live needs no table") {
  CHECK(json_of({"solve", "--live", "3", "3", "8", "8"}) == json_of({"solve", "3", "3", "8", "8"}));
  CHECK(run({"solve", "--live", "--fractions", "no", "3", "3", "8", "8"}).status == 1);
  CHECK(run({"solve", "--live", "--target", "1000", "500", "2"}).out == "500*2\n");
  CHECK(json_of({"solve", "--live", "--preset", "countdown", "--target", "952", "25 50 75 100 3 6"})
            .at("solutions")
            .size() == 1);
  CHECK(has(error_of({"solve", "--live", "12345"}), "ambiguous without separators"));
  CHECK(has(error_of({"solve", "--live", "--cards", "5", "1 2 3 4"}), "5 are needed"));
  CHECK(has(error_of({"solve", "--live", "--preset", "countdown", "1 2 3 4 5 6"}), "--target"));
  CHECK(has(error_of({"solve", "--db", test::kClassicPath, "--fractions", "no", "3388"}), "needs --live"));
}

TEST_CASE("a rule flag, with no table named, implies --live") {
  CHECK(run({"solve", "--fractions", "no", "3388"}).out == "no solution\n");
  CHECK(
      run({"solve", "--preset", "countdown", "--target", "952", "25", "50", "75", "100", "3", "6"}).status ==
      0);
  CHECK(run({"check", "--target", "10", "1 2 3 4", "1+2+3+4"}).status == 0);
  CHECK(run({"hint", "--target", "7", "3", "4"}).status == 0);
  CHECK(json_of({"check", "--target", "24", "3388", "8/(3-8/3)"}).at("rank") == 1);
  const json dealt = json_of({"deal", "--day", "2027-07-20", "--target", "30-31", "--min-card", "9"});
  CHECK((dealt.at("target") == 30 || dealt.at("target") == 31));
  CHECK(dealt.at("hand").at(0) >= 9);
}

TEST_CASE("with no table, a hand has up to nine cards, and the deck binds only what is dealt") {
  CHECK(run({"check", "--target", "45", "1 2 3 4 5 6 7 8 9", "1+2+3+4+5+6+7+8+9"}).out == "correct\n");
  CHECK(run({"check", "--cards", "7", "1234567", "1+2+3+4+5+6+7"}).out == "that makes 28, not 24\n");
  CHECK(has(error_of({"check", "--cards", "7", "1 2 3 4", "1*2*3*4"}), "7 are needed"));
  const std::string tiles = "25 50 75 100 3 6 7 -> 952";
  const json solved = json_of({"solve", "--preset", "countdown", tiles});
  CHECK(run({"check", "--preset", "countdown", tiles, solved.at("solutions").at(0)}).status == 0);
  CHECK(json_of({"hint", "--preset", "countdown", tiles}).at("solvable") == true);
  CHECK(has(error_of({"solve", "1 2 3 4 5 6 7"}), "needs no table: make24 solve --live '1 2 3 4 5 6 7'\n"));
  CHECK_FALSE(has(error_of({"check", "5", "5"}), "--live"));
  CHECK(has(error_of({"deal", "--cards", "7"}), "from 2 to 6"));
  CHECK(run({"solve", "--deck", "4,6", "4", "6"}).out == "6*4\n");
  CHECK(has(error_of({"deal", "--deck", "4,6"}), "cannot draw 4 cards from a deck of 2"));
}

TEST_CASE("solve, hint and check agree under a limit on brackets, and from left to right") {
  for (const std::string rule : {"--brackets=0", "--precedence=left-to-right"}) {
    INFO(rule);
    CHECK(run({"solve", rule, "3388"}).out == "no solution\n");
    CHECK(run({"hint", rule, "3388"}).status == 1);
    CHECK(json_of({"check", rule, "3388", "8/(3-8/3)"}, 1).at("reason") == "forbidden_step");
    const json solutions = json_of({"solve", rule, "1234"}).at("solutions");
    CHECK(solutions.size() == (rule == "--brackets=0" ? 1 : 2));
    for (const std::string solution : solutions) CHECK(run({"check", rule, "1234", solution}).status == 0);
  }
}

TEST_CASE("check and hint take words that start with a minus sign, or are empty") {
  CHECK(json_of({"check", "1 1 5 5", "-1+5*5*1"}).at("reason") == "correct");
  CHECK(json_of({"check", "1", "1", "5", "6", "-(1-5)*6*1"}).at("correct") == true);
  CHECK(json_of({"check", "A 5 5 A", "-A+5*5*A"}).at("rank") ==
        json_of({"check", "1155", "5*5-1/1"}).at("rank"));
  const json empty = json_of({"check", "1 2 3 4", ""}, 1);
  CHECK(empty.at("reason") == "syntax");
  CHECK(empty.at("rank").is_null());
  CHECK(json_of({"check", "1 2 3 4", "\xFF\"\n"}, 1).at("message").is_string());
  CHECK(json_of({"hint", "8", "1/3"}).at("step") == "8/(1/3)");
  CHECK(json_of({"hint", "--live", "3 4 5 10"}).at("step") == "5-3");
  CHECK(json_of({"hint", "--live", "--preset", "train", "6 0 1 5"}).at("step") == "6-0");
  CHECK(json_of({"hint", "3388"}).at("step") == "8/3");

  CHECK(run({"check", "--", "1234", "-h"}).status == 1);
  CHECK(has(error_of({"check", "1234", "1", "x", "2", "x", "3", "x", "4"}), "each in quotes"));
  CHECK(json_of({"hint", "-2", "-12"}).at("solvable") == true);
  CHECK(json_of({"hint", "1", "1"}, 1).at("step").is_null());
}

TEST_CASE("deal follows its seed and filters") {
  const Words seeded{"deal", "--seed", "2026-01-01", "--count", "20"};
  CHECK(run(seeded).out == run(seeded).out);
  CHECK(run({"deal", "--count", "20"}).out != run({"deal", "--count", "20"}).out);
  const test::Folder folder;
  const std::string many =
      test::generate(folder / "t.db", test::rules_of({{"deck", "1-4"}, {"target", "23-25"}}));
  CHECK(run({"deal", "--db", many, "--target", "25", "--seed", ""}).out == "1 2 3 4 -> 25\n");
  CHECK(json_of({"deal", "--level", "easy"}).at("level") == "easy");
  CHECK(json_of({"deal", "--min-solutions", "11"}).at("hand") == json{2, 4, 8, 10});
  CHECK(json_of({"deal", "--solvable", "no"}).at("solvable") == false);
  CHECK(has(error_of({"deal", "--min-solutions", "12"}), "no puzzle"));
}

TEST_CASE("info prints a rule file that generates the same digest, and a flag overrides the file") {
  const test::Folder folder;
  const json made = json_of({"generate", "--preset", "make-ten", "--cards", "3", "--operators", "-*^",
                             "--target", "0,5-7", "-o", folder / "a.db"});
  CHECK(made.at("hands") == 220);
  CHECK(made.at("puzzles") == 880);
  const json info = json_of({"info", "--db", folder / "a.db"});
  CHECK(info.at("rules").at("deck") == "0-9x4");
  CHECK(info.at("digest") == made.at("digest"));
  test::write_file(folder / "a.ini", run({"info", "--db", folder / "a.db"}).out);
  CHECK(json_of({"generate", "--rules", folder / "a.ini", "-o", folder / "b.db"}).at("digest") ==
        made.at("digest"));
  const json dry =
      json_of({"generate", "--rules", folder / "a.ini", "--target", "5", "--dry-run", "-o", folder / "c.db"});
  CHECK(dry.at("puzzles") == 220);
  CHECK(folder.names() == Words{"a.db", "a.ini", "b.db"});
  CHECK(has(error_of({"solve", "123", "--db", folder / "a.db"}), "--target"));
}

TEST_CASE("generate replaces only a table, unless forced") {
  const test::Folder folder;
  const std::string path = test::write_file(folder / "notes.txt", "my notes");
  CHECK(has(error_of({"generate", "-o", path}), "--force"));
  CHECK(test::read_file(path) == "my notes");
  CHECK(run({"generate", "-o", path, "--force"}).status == 0);
  CHECK(run({"generate", "-o", path}).status == 0);
  CHECK(has(error_of({"generate", "-o", folder.path(), "--force"}), "it is a folder"));
  CHECK(has(error_of({"generate", "-o", "-"}), "standard output"));
  CHECK(has(error_of({"generate", "-o", folder / "no/t.db"}), "its folder does not exist"));
  CHECK(has(error_of({"generate", "--deck", "1-4", "--cards", "5", "--dry-run"}),
            "--cards and --deck: cannot draw 5 cards from a deck of 4"));
  CHECK(has(error_of({"generate", "--rules", folder.path(), "--dry-run"}), "it is a folder"));
  CHECK(has(run({"generate", "--rules", "-", "--dry-run"}).err, "the rule file sets no rule"));
}

TEST_CASE("diff shows what a rule change did") {
  const test::Folder folder;
  const std::string changed = test::generate(folder / "new.db", test::rules_of({{"fractions", "no"}}));
  const json summary = json_of({"diff", test::kClassicPath, changed}, 1);
  CHECK(summary.at("rules") == json::parse(R"({"fractions": {"before": "yes", "after": "no"}})"));
  CHECK(summary.at("before").at("solutions") == 3017);
  CHECK(summary.at("after").at("solutions") == 2914);
  CHECK(summary.at("became_unsolvable") == 16);
  CHECK(summary.at("changed_solutions") > 0);
  CHECK(json_of({"diff", changed, test::kClassicPath}, 1).at("became_solvable") == 16);
  CHECK(has(run({"diff", test::kClassicPath, changed, "--all"}).out,
            "3 3 8 8 -> 24: became unsolvable; lost 8/(3-8/3)\n"));
  CHECK(json_of({"diff", changed, changed}).at("same") == true);

  const json moved =
      json_of({"diff", test::kClassicPath,
               test::generate(folder / "ten.db", test::rules_of({{"deck", "1-10x4"}, {"target", "24-25"}}))},
              1);
  CHECK(moved.at("came") == 715);
  CHECK(moved.at("went") == 1820 - 715);
  CHECK(moved.at("changed_solutions") == 0);
  CHECK(moved.at("changed_figures") == 0);
}

TEST_CASE("verify passes a whole table, fails a damaged one, and cannot read a foreign one") {
  const test::Folder folder;
  CHECK(json_of({"verify"}).at("searched") == 458);
  CHECK(has(run({"verify", "--sample", "7"}).out, "a sample of 7 of 458"));
  const std::string path = test::write_file(folder / "t.db", test::read_file(test::kClassicPath));
  test::sql(path, "DELETE FROM entries WHERE hand = '1 1 1 1'");
  CHECK(json_of({"verify", "--db", path}, 1).at("valid") == false);
  CHECK(has(error_of({"verify", "--db", test::write_file(path, "text")}), "not a make24 table"));
}

TEST_CASE("a mistyped command, flag or preset gets a suggestion") {
  CHECK(error_of({"slove", "1234"}) == "make24: unknown command 'slove'; did you mean 'solve'?\n");
  CHECK(error_of({"solve", "1234", "--jsno"}) == "make24: unknown flag '--jsno'; did you mean '--json'?\n");
  CHECK(has(error_of({"solve", "1234", "-json"}), "did you mean '--json'?"));
  CHECK(has(error_of({"generate", "--dry"}), "did you mean '--dry-run'?"));
  CHECK(has(error_of({"--verison"}), "did you mean '--version'?"));
  CHECK(has(error_of({"generate", "--preset", "cuontdown"}), "did you mean 'countdown'?"));
  CHECK(has(error_of({"generate", "--threads", "0", "--dry-run"}), "--threads needs a whole number from 1"));
  CHECK(has(error_of({"generate", "-o", "--dry-run"}), "needs a value"));
  CHECK(has(error_of({"generate", "countdown"}), "takes only flags"));
  CHECK(has(error_of({}), "Usage"));
}

TEST_CASE("every command has help with examples, in 80 columns") {
  const auto check_width = [](const std::string& text) {
    for (const std::string_view line : make24::split(text, '\n')) {
      INFO(line);
      CHECK(make24::width_of(std::string(line)) <= 80);
    }
  };
  const std::string overview = run({"--help"}).out;
  check_width(overview);
  for (const make24::cli::Command& command : make24::cli::all_commands()) {
    const std::string& name = command.name;
    INFO(name);
    CHECK(has(overview, "\n  " + name + " "));
    const test::Finished help = run({name, "--help"});
    CHECK(help.status == 0);
    check_width(help.out);
    CHECK(has(help.out.substr(help.out.find("Examples:")), "make24 " + name));
    CHECK(run({"help", name}).out == help.out);
    for (const make24::cli::Flag& flag : command.flags) CHECK(has(help.out, " --" + flag.long_name()));
    if (command.takes("preset")) CHECK(has(help.out, "\nRule flags:\n  --preset NAME"));
    CHECK(has(error_of({name, "--no-such-flag"}), "unknown flag"));
  }
  CHECK(run({"--version"}).out.starts_with("make24 1."));
  CHECK(has(run({"presets"}).out, "whole-numbers    No step may give a fraction\n"));
}

TEST_CASE("a shell is told what may follow, and whether a file's name may") {
  const auto offers = [](Words words) {
    words.insert(words.begin(), "--complete");
    const test::Finished finished = run(words);
    std::string all = finished.status == 0 ? "FILE" : "";
    for (const std::string_view line : make24::split(finished.out, '\n'))
      if (!line.empty()) all.append(" ").append(line.substr(0, line.find('\t')));
    return all;
  };
  CHECK(offers({"d"}) == " deal diff");
  CHECK(offers({"--json", "deal", "--min-c"}) == " --min-card");
  CHECK(offers({"solve", "--preset", "four"}) == " four-equals-ten four-fours");
  CHECK(offers({"solve", "--precedence", "=", ""}) == " usual left-to-right");
  CHECK(offers({"solve", "--brackets="}) == " --brackets=any");
  CHECK(offers({"deal", "--target", ""}).empty());
  CHECK(offers({"generate", "-o", ""}) == "FILE");
  CHECK(offers({"stats", "cou"}) == "FILE countdown");
}

TEST_CASE("every command that reads a table takes its bare name") {
  for (const make24::cli::Command& command : make24::cli::all_commands()) {
    if (!command.takes("db")) continue;
    INFO(command.name);
    const std::map<std::string, Words> needed{{"solve", {"3388"}},
                                              {"check", {"3388", "8*3"}},
                                              {"hint", {"3388"}},
                                              {"report", {"-o", "-"}},
                                              {"export", {"--format", "csv"}}};
    Words words{command.name, "no-such.db"};
    if (needed.contains(command.name))
      words.insert(words.end(), needed.at(command.name).begin(), needed.at(command.name).end());
    CHECK(error_of(words) == "make24: 'no-such.db' does not exist\n");
  }
  CHECK(run({"solve", "3388", test::kClassicPath}).out == "8/(3-8/3)\n");
  CHECK(json_of({"check", "3388", test::kClassicPath}, 1).at("correct") == false);
  CHECK(has(error_of({"info", "a.db", "--db", "b.db"}), "one too many"));
}

TEST_CASE("negative numbers are cards and values, not flags") {
  const test::Folder folder;
  const std::string path = folder / "t.db";
  CHECK(json_of({"generate", "--deck", "-3..-1,1x2,8", "--target", "-5,24", "-o", path}).at("hands") == 11);
  CHECK(json_of({"solve", "-3", "8", "1", "-1", path}).at("hand") == json{-3, -1, 1, 8});
  CHECK(json_of({"solve", path, "--target", "-5", "-3", "-2", "1", "1"}).at("target") == -5);
  CHECK(json_of({"solve", "--live", "--target=-24", "-3", "8", "1", "1"}).at("solvable") == true);
  CHECK(has(error_of({"deal", "--count", "-1"}), "needs a whole number"));
  CHECK(has(error_of({"-3", "8", "1", "1"}), "make24 solve"));
}

TEST_CASE("output that cannot be written is an error") {
  const test::Finished finished = test::Process({"sh", "-c", "\"$0\" solve 3388 >&-", MAKE24_PROGRAM}).wait();
  CHECK(finished.status == 2);
  CHECK(finished.err == "make24: cannot write to standard output\n");
}
