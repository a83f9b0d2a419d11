#include <stdexcept>

#include "publish/report.hpp"
#include "publish/template.hpp"
#include "support/align.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "table/base/text.hpp"

using namespace make24;
using Catch::Matchers::Contains;

namespace {

// The text of each element that starts with `opening`, up to `closing`, with single spaces.
std::vector<std::string> texts_of(const std::string& page, const std::string& opening,
                                  const std::string& closing) {
  std::vector<std::string> texts;
  for (std::size_t at = 0; (at = page.find(opening, at)) != std::string::npos;) {
    std::string& text = texts.emplace_back();
    bool in_tag = false;
    for (const std::size_t end = page.find(closing, at); at < end; ++at) {
      in_tag = in_tag || page[at] == '<';
      if (!in_tag && !(is_space(page[at]) && text.ends_with(' ')))
        text += is_space(page[at]) ? ' ' : page[at];
      in_tag = in_tag && page[at] != '>';
    }
    text = std::string(trim(text));
  }
  return texts;
}

std::string worksheet(std::vector<std::string> flags) {
  flags.insert(flags.begin(), {"export", "--format", "worksheet"});
  const test::Finished finished = test::run(flags);
  INFO(finished.err);
  REQUIRE(finished.status == 0);
  return finished.out;
}

std::vector<std::string> key_hands(const std::string& page) {
  return texts_of(page, "<td class=\"hand\"", "</td>");
}

}  // namespace

TEST_CASE("a template escapes text, and leaves out a section for empty text but not for 0") {
  const Fields fields{{"text", "<{{n}}>\"'"}, {"n", 0}, {"rows", {1, 2}}, {"none", ""}};
  CHECK(fill("{{text}}", fields) == "&lt;{{n}}&gt;&quot;&apos;");
  CHECK(fill("{{#rows}}{{.}}{{n}}{{/rows}}{{#n}}a{{/n}}{{#none}}b{{/none}}", fields) == "1020a");
  CHECK_THROWS_AS(fill("{{#rows}}", fields), std::logic_error);
}

TEST_CASE("a worksheet has the seed's deal, a key, no repeats, and the user's text as text") {
  const std::string page =
      worksheet({"--seed", "<s>", "--title", "<i>5 & 6", "--count", "30", "--sort", "difficulty"});
  std::string listed;
  for (const std::string& hand : key_hands(page)) listed += hand + "\n";
  CHECK(listed == test::run({"deal", "--seed", "<s>", "--count", "30", "--sort", "difficulty"}).out);
  CHECK(texts_of(page, "<span class=\"card\"", "</span>").size() == 120);
  CHECK_THAT(page, Contains("&lt;i&gt;5 &amp; 6") && !Contains("<s>") && !Contains("<i>"));
  const test::Finished few = test::run({"export", "--format", "worksheet", "--needs-fractions", "yes"});
  CHECK(key_hands(few.out).size() == 16);
  CHECK_THAT(few.out, Contains("8 ÷ (3 − 8 ÷ 3) = 24"));
  CHECK_THAT(few.err, Contains("16 puzzles"));
}

TEST_CASE("sorting a worksheet does not give away the puzzles with no solution") {
  const auto answers = [](const std::string& page) {
    return texts_of(page, "<td class=\"answer\"", "</td>");
  };
  const auto fallen = answers(worksheet({"--seed", "1", "--unsolvable-share", "0.3"}));
  const auto sorted =
      answers(worksheet({"--seed", "1", "--unsolvable-share", "0.3", "--sort", "difficulty"}));
  CHECK(sorted != fallen);
  CHECK_THAT(fallen, Catch::Matchers::VectorContains(std::string("no solution")));
  for (std::size_t i = 0; i < fallen.size(); ++i)
    CHECK((sorted.at(i) == "no solution") == (fallen[i] == "no solution"));
}

TEST_CASE("the command in the key makes the same sheet again") {
  const test::Folder folder;
  const std::string table =
      test::generate(folder / "my table.db", test::rules_of({{"cards", "3"}, {"target", "9-12"}}));
  std::string long_title;
  for (int i = 0; i < 40; ++i)
    long_title += "Ann's $HOME 课" + std::string(static_cast<std::size_t>(i % 3), '\'');
  const std::string title = GENERATE_COPY(std::string("-h"), long_title);
  const std::string page =
      worksheet({table, "--title=" + title, "--target", "12", "--level", "medium,hard", "--relative-levels",
                 "--language", "zh", "--skip", "2", "--count", "60"});  // more than are medium
  const std::size_t start = page.find("make24 export");
  std::string command = page.substr(start, page.find("</code>") - start);
  for (std::size_t at = 0; (at = command.find("&apos;")) != std::string::npos;) command.replace(at, 6, "'");
  for (const std::string_view line : split(command, '\n')) CHECK(width_of(std::string(line)) <= 92);
  const std::string script = "cd \"$1\" && \"$0\"" + command.substr(command.find(' '));
  REQUIRE(test::Process({"/bin/sh", "-c", script, MAKE24_PROGRAM, folder.path()}).wait().status == 0);
  CHECK((test::read_file(folder / "worksheet.html") == page));
  CHECK_THAT(page, Contains("参考答案") && Contains("困难") && !Contains("简单") && !Contains("Answer key"));
}

TEST_CASE("the instructions state the rules in force, and the key's answers obey them") {
  struct Case {
    std::vector<RuleText> rules;
    std::string english;
    std::string chinese;
  };
  const std::vector<Case> cases{
      {{{"order", "fixed"}}, "in the order shown. Use − only to subtract.", "顺序不能改变"},
      {{{"use", "any"}, {"keep", "none"}}, "at most once", "最多用一次"},
      {{{"ace", "1,11"}}, "Each 1 counts as 1 or 11.", "每个 1 当作 1 或 11"},
      {{{"factorial", "5"}}, "factorials up to 5!", "最大到 5!"},
      {{{"roots", "yes"}, {"keep", "none"}}, "square root", "开平方"},
      {{{"join", "yes"}}, "side by side", "拼成"},
      {{{"operators", "+^"}}, "with + powers and brackets", "乘方"},
      {{{"fractions", "no"}, {"negatives", "no"}}, "whole number. No step may go below zero.", "不能是负数"},
      {{{"brackets", "0"}}, "÷. Use no brackets: multiply and divide before", "不能用括号，先乘除"},
      {{{"brackets", "0"}, {"operators", "+-"}}, "with + −. Use no brackets. Use each", "不能用括号。"},
      {{{"brackets", "1"}, {"cards", "4"}}, "÷ and at most 1 pair of brackets. Use each", "最多用 1 对括号"},
      {{{"brackets", "2"}}, "at most 2 pairs of brackets", "最多用 2 对括号"},
      {{{"precedence", "left-to-right"}}, "÷. Work from left to right", "从左到右"},
      {{{"deck", "-4..-1,1-4"}, {"target", "-6"}}, "Make −6 with", "算出 −6"}};
  const test::Folder folder;
  const std::string plain = worksheet({});
  for (Case each : cases) {
    each.rules.insert(each.rules.begin(), {{"deck", "1-5x2"}, {"cards", "3"}, {"target", "6"}});
    const std::string table = test::generate(folder / "t.db", test::rules_of(each.rules));
    const std::string page = worksheet({table, "--count", "6", "--seed", "1"});
    CHECK_THAT(texts_of(page, "<p class=\"instructions\"", "</p>").at(0), Contains(each.english));
    CHECK_THAT(texts_of(plain, "<p class=\"instructions\"", "</p>").at(0), !Contains(each.english));
    CHECK_THAT(worksheet({table, "--language", "zh"}), Contains(each.chinese));
    const std::vector<std::string> hands = key_hands(page);
    const std::vector<std::string> answers = texts_of(page, "<td class=\"answer\"", "</td>");
    REQUIRE_FALSE(hands.empty());
    for (std::size_t i = 0; i < hands.size(); ++i) {
      INFO(hands[i] + ": " + answers[i]);
      CHECK(test::run({"check", "--db", table, hands[i], answers[i]}).status == 0);
    }
  }
}

TEST_CASE("a worksheet is full as long as the table has puzzles that are not on it") {
  for (int skip = 1; skip <= 32; skip += 3) {
    const std::string page = worksheet(
        {"--needs-fractions", "yes", "--count", "16", "--seed", "1", "--skip", std::to_string(skip)});
    CHECK(key_hands(page).size() == 16);
  }
}

TEST_CASE("a level that the table lacks points to relative levels") {
  for (const char* format : {"worksheet", "csv"})
    CHECK_THAT(test::run({"export", "--cards", "2", "--level", "hard", "--format", format}).err,
               Contains("--relative-levels"));
  const test::Folder folder;
  const std::string table = test::generate(folder / "t.db", test::rules_of({{"cards", "2"}}));
  CHECK_THAT(test::run({"deal", "--db", table, "--level", "hard"}).err, Contains("--relative-levels"));
  CHECK_THAT(test::run({"deal", "--db", table, "--min-solutions", "9"}).err, !Contains("relative"));
}

TEST_CASE("a name that does not fit the format is refused") {
  const test::Folder folder;
  const auto refusal = [&](std::vector<std::string> command, const std::string& name) {
    command.insert(command.end(), {"-o", folder / name});
    const test::Finished refused = test::run(command);
    CHECK(refused.status == 2);
    return refused.err;
  };
  const std::vector<std::string> sheet{"export", "--format", "worksheet"};
  CHECK_THAT(refusal({"export"}, "sheet.PDF"), Contains("Save as PDF"));
  for (const std::vector<std::string>& command : {sheet, {"report"}, {"compare"}}) {
    CHECK_THAT(refusal(command, "sheet.PDF"), Contains("Save as PDF"));
    for (const char* name : {"r.png", "r.csv", "s.docx", "s.txt"})
      CHECK_THAT(refusal(command, name), Contains("ends in .html"));
  }
  CHECK_THAT(refusal(sheet, "s.svg"), Contains("ends in .html"));
  CHECK_THAT(refusal({"export", "--raw"}, "t.xlsx"), Contains("ends in .csv"));
  CHECK_THAT(refusal({"export", "--format", "jsonl"}, "t.json"), Contains("ends in .jsonl"));
  CHECK(folder.names().empty());
  for (const char* name : {"t.CSV", "t.txt", "t"})
    CHECK(test::run({"export", "--format", "csv", "-o", folder / name}).status == 0);
}

TEST_CASE("a report names its rules and its ties, and leaves out what the table cannot give") {
  const std::string page =
      test::run({"report", "--deck", "1-3", "--cards", "2", "--target", "1-6", "--keep", "none", "-o", "-"})
          .out;
  CHECK(texts_of(page, "<title", "</title>").at(0) ==
        "All 6 targets with 2 cards: deck = 1-3; target = 1-6; keep = none - make24");
  // 1 2 makes 1, 2 and 3; 1 3 makes 2, 3 and 4; 2 3 makes 1, 5 and 6.
  CHECK_THAT(page, Contains("the highest are 1, 2 and 3 (66.7%), and the lowest are 4, 5 and 6 (33.3%)."));
  CHECK(texts_of(page, "<h2", "</h2>") ==
        std::vector<std::string>{"Solvable, by target", "Solvable, by card held",
                                 "Solvable, by pair of cards", "List of puzzles"});
  CHECK_THAT(page, !Contains("stored solution") && !Contains("keep = all"));
}

TEST_CASE("the report and the C header name a limit on brackets, and left to right") {
  for (const auto& [key, value] : std::vector<RuleText>{{"brackets", "0"}, {"precedence", "left-to-right"}}) {
    const std::string rule = std::string(key).append(" = ").append(value);
    const std::string page = test::run({"report", "--cards", "3", "--" + key, value, "-o", "-"}).out;
    CHECK(texts_of(page, "<h1", "</h1>").at(0) == "Target 24 with 3 cards " + rule);
    CHECK_THAT(page, Contains("make24 solve --cards 3 --" + key));
    CHECK_THAT(test::run({"export", "--cards", "3", "--" + key, value, "--format", "c"}).out, Contains(rule));
  }
}

TEST_CASE("the report of a target that no hand reaches still compares the targets") {
  const test::Folder folder;
  const std::string table =
      test::generate(folder / "t.db", test::rules_of({{"cards", "2"}, {"target", "24,200"}}));
  CHECK(texts_of(test::run({"report", table, "--target", "200", "-o", "-"}).out, "<h2", "</h2>") ==
        std::vector<std::string>{"Solvable, by target", "List of hands"});
}

TEST_CASE("the manual's chart is the one that report draws") {
  const std::string picture =
      report_picture(test::table_of(test::rules_of({{"target", "1-100"}, {"keep", "none"}})), {});
  INFO("generator/publish/README.md has the commands that draw it again");
  CHECK((picture == test::read_file(MAKE24_SOURCE_DIR "/generator/publish/targets.svg")));
}

TEST_CASE("a comparison keeps a rule set's name and refusal as text") {
  Comparison comparison;
  comparison.rows.resize(2);
  comparison.rows[0].name = "<i>.ini";
  comparison.rows[0].refusal = "bad '<s>'";
  comparison.rows[1].name = "\"nearly\"";
  comparison.rows[1].puzzles = comparison.rows[1].deals = {999'999, 1'000'000};
  const std::string page = comparison_page(comparison);
  CHECK_THAT(page,
             Contains("&lt;i&gt;.ini") && Contains("&lt;s&gt;") && Contains("title=\"&quot;nearly&quot;"));
  CHECK_THAT(page, Contains("&gt;99.99%"));
}
