// The files in tests/cases/files have the shapes of public ones. Their right results are model-labelled.
#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/program.hpp"
#include "table/base/text.hpp"

namespace {

struct Case {
  std::string command;  // with commas between its words, of which the last is the file
  int status;
  std::string reasons;  // of the verdicts; for `solve`, whether each hand is solvable
  std::string told{};   // a part of standard error
};

const std::vector<Case> kCases{
    {"check,answer-in-steps.csv", 1, "wrong_value correct"},
    {"check,bare-equations.txt", 2, "", "the row has no hand"},
    {"check,--live,check-without-table.jsonl", 0, "correct correct"},
    {"check,class-form.csv", 1, "correct correct wrong_cards correct",
     "Pupil A: 2 of 2 right\nPupil B: 1 of 2"},
    {"solve,counter-as-hand.jsonl", 2, "", "no column holds hands"},
    {"check,equation-split-as-hand.txt", 2, "", ":2: the row has no hand"},
    {"check,equation-split-as-hand.txt", 2, "", "0 answered, 2 refused"},
    {"solve,first-rows-outside-deck.tsv", 2, "true", "1 answered, 80 refused"},
    {"check,form-anonymous.csv", 1, "correct correct wrong_cards correct",
     "\nAnn: 2 of 2 right\nBob: 1 of 2"},
    {"check,form-german.csv", 0, "correct correct", "\nAnn: 2 of 2 right\n"},
    {"check,form-numbered.csv", 0, "correct correct", "\nBob: 2 of 2 right\n"},
    {"check,form-quiz.csv", 1, "correct correct wrong_cards correct", "\nAnn: 2 of 2 right\nBob: 1 of 2"},
    {"check,form-worded.csv", 1, "correct correct wrong_cards correct", "\nAnn: 2 of 2 right\nBob: 1 of 2"},
    {"check,giving-up.jsonl", 0, "correct"},
    {"solve,grouped-lists.json", 0, "true true true true true"},
    {"check,--live,hand-and-target-nested.json", 2, "", "--hand-column"},
    {"check,--live,--hand-column,truth,--answer-column,reply,hand-and-target-nested.json", 2, "",
     "--target-in-hand"},
    {"check,--live,--hand-column,truth,--target-in-hand,last,--answer-column,reply,hand-and-target-nested."
     "json",
     1, "correct wrong_cards"},
    {"check,--live,--preset,train,--factorial,13,hand-called-id.json", 2, "", "--hand-column"},
    {"check,--live,--preset,train,--factorial,13,--hand-column,id,hand-called-id.json", 0, "correct correct"},
    {"check,hands-as-keys.json", 0, "correct correct correct"},
    {"solve,hands-as-keys.json", 0, "true true true"},
    {"solve,--live,--preset,countdown,--target,532,last-card-dropped.txt", 0, "true true"},
    {"check,long-response.jsonl", 0, "correct"},
    {"check,--answer-column,samples,many-answers.jsonl", 1, "wrong_value wrong_value correct"},
    {"check,name-ends-in-id.csv", 2, "", "('David') or in column 3 ('Peter')"},
    {"check,--live,--preset,make-ten,no-colon-live.txt", 0, "correct correct"},
    {"check,no-solution-marker.jsonl", 1, "correct has_solution"},
    {"check,postfix.jsonl", 1, "correct wrong_value"},
    {"check,remark-after-answer.jsonl", 0, "correct correct correct"},
    {"check,semicolons.csv", 1, "correct wrong_cards"},
    {"check,--live,seven-cards.jsonl", 0, "correct"},
    {"check,--live,target-among-cards.jsonl", 1, "wrong_cards wrong_cards", "give --target-in-hand"},
    {"check,--live,--target-in-hand,last,target-among-cards.jsonl", 0, "correct correct"},
    {"solve,--live,target-called-output.jsonl", 1, "false true", "give --target-column"},
    {"solve,--live,--target-column,output,target-called-output.jsonl", 0, "true true"},
    {"check,--live,--preset,four-fours,target-then-expression.txt", 2, "", "give the hand with --hand"},
    {"check,--live,--preset,four-fours,--hand,4 4 4 4,target-then-expression.txt", 0,
     "correct correct correct"},
    {"check,working-then-expression.jsonl", 0, "correct correct"}};

const std::string kFolder = MAKE24_SOURCE_DIR "/tests/cases/files/";

}  // namespace

TEST_CASE("each sample file gives its right result, with the table and with --live") {
  std::vector<Case> cases = kCases;
  for (Case one : kCases) {
    if (one.command.find("--live") != std::string::npos || one.command.ends_with("outside-deck.tsv"))
      continue;
    one.command.insert(one.command.find(','), ",--live");
    cases.push_back(one);
  }
  for (const Case& one : cases) {
    const std::vector<std::string_view> words = make24::split(one.command, ',');
    std::vector<std::string> arguments(words.begin(), words.end() - 1);
    arguments.insert(arguments.end(), {"--json", "--file", kFolder + std::string(words.back())});
    const test::Finished finished = test::run(arguments);
    std::string reasons;
    for (const std::string_view line : make24::split(finished.out, '\n')) {
      if (line.empty()) continue;
      const auto row = nlohmann::json::parse(line);
      reasons +=
          (reasons.empty() ? "" : " ") + row.value("reason", row.value("solvable", false) ? "true" : "false");
    }
    INFO(one.command << "\n" << finished.err);
    CHECK(finished.status == one.status);
    CHECK(reasons == one.reasons);
    CHECK_THAT(finished.err, Catch::Matchers::Contains(one.told));
  }
}

TEST_CASE("a marked sheet keeps its separator, and has no formula under another") {
  const std::string sheet = test::run({"check", "--csv", "--file", kFolder + "semicolons.csv"}).out;
  CHECK(sheet.starts_with("name;hand;answer;correct;"));
  CHECK_THAT(sheet, Catch::Matchers::Contains("\nBob;1 2 3 4;\"x;'=1+1;\";0;wrong_cards;"));
  const std::string text = "id,hand,answer\nP1,1234,\"x;=1+1;,@a\n-1\"\n";
  const std::string marked = test::run({"check", "--csv", "--file", "-"}, text).out;
  CHECK_THAT(marked, Catch::Matchers::Contains("\nP1,1234,\"x;'=1+1;,'@a\n'-1\","));
  CHECK_THAT(test::run({"check", "--raw", "--file", "-"}, marked).out,
             Catch::Matchers::Contains(text.substr(text.find('\n'), 24)));
  CHECK(test::run({"check", "--raw", "--file", kFolder + "semicolons.csv"}).out.starts_with("name,hand,"));
}
