// Rule values, rule files and presets.
#include <algorithm>
#include <map>
#include <set>

#include "cli/common_flags.hpp"
#include "cli/rule_flags.hpp"
#include "support/catch.hpp"
#include "support/failure.hpp"
#include "support/program.hpp"

using namespace make24;

namespace {

std::string canonical(const std::string& key, const std::string& value) {
  Rules rules;
  if (const Status status = set_rule(rules, key, value); !status) return status.error().message;
  for (const RuleText& rule : describe(rules))
    if (rule.key == rule_key(key)) return rule.value;
  return {};
}

// Messages call the file my.ini.
Rules read(const std::string& bytes, std::vector<std::string> words = {}) {
  const test::Folder folder;
  const std::string path = test::write_file(folder / "my.ini", bytes);
  words.insert(words.end(), {"--rules", path});
  std::vector<cli::Flag> flags = cli::rule_flags();
  flags.push_back(cli::encoding_flag());
  try {
    const SourcedRules sourced = cli::chosen_rules(cli::Arguments(flags, words));
    or_throw(sourced.validate());
    return sourced.rules;
  } catch (const Failure& failure) {
    std::string message = failure.what();
    for (std::size_t at = 0; (at = message.find(folder / "")) != std::string::npos;)
      message.erase(at, (folder / "").size());
    throw Failure(message);
  }
}

std::string refusal(const std::string& text) {
  try {
    read(text);
  } catch (const Failure& failure) {
    return failure.what();
  }
  return "accepted";
}

std::string utf16(const std::string& ascii, bool big_endian) {
  std::string bytes;
  for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

}  // namespace

TEST_CASE("each rule has one canonical spelling") {
  CHECK(canonical("deck", "25, 50 1-10 X 2") == "1-10x2,25,50");
  CHECK(canonical("deck", "1-10x4,10x12") == "1-9x4,10x16");
  CHECK(canonical("Deck", "\"0–3×2\"") == "0-3x2");
  CHECK(canonical("target", "[163, 50-100, 1..49, 7]") == "1-100,163");
  CHECK(canonical("operators", "÷ × − + ^") == "+-*/^");
  CHECK(canonical("POWER_LIMIT", "1e6") == "1000000");
  CHECK(canonical("fractions", "False") == "no");
  CHECK(canonical("keep", "'One'") == "one");
  CHECK(canonical("deck", "1-13x2, −13..−1 x 2") == "-13..-1x2,1-13x2");
  CHECK(canonical("deck", "-13--1") == "-13..-1");
  CHECK(canonical("target", "-3, -5, 0-2, -1") == "-5,-3,-1..2");
  CHECK(canonical("target", "1 -5") == "1-5");
  CHECK(canonical("ace", "11 1 11") == "1,11");
  CHECK(canonical("factorial", "off") == "no");
}

TEST_CASE("a value is taken at its limit and refused just past it") {
  for (const auto& [key, edge, past] :
       std::vector<std::array<std::string, 3>>{{"deck", "1000", "1001"},
                                               {"deck", "1x1000", "1x1001"},
                                               {"deck", "1x1000", "1x1000,1"},
                                               {"cards", "6", "7"},
                                               {"cards", "2", "1"},
                                               {"target", "1000000000", "1000000001"},
                                               {"target", "-1000000000", "-1000000001"},
                                               {"deck", "-1000", "-1001"},
                                               {"factorial", "20", "21"},
                                               {"factorial", "1", "0"},
                                               {"ace", "1,2,3,4", "1,2,3,4,5"},
                                               {"ace", "0", "-1"},
                                               {"faces", "1000,0,1", "1001,0,1"},
                                               {"power-limit", "1000000000000000000", "1000000000000000001"},
                                               {"power-limit", "1", "0"}}) {
    CHECK(canonical(key, edge) == edge);
    CHECK(canonical(key, past).starts_with("bad value for " + key));
  }
}

TEST_CASE("a value that could be misread is refused") {
  for (const auto& [key, value] : std::vector<RuleText>{{"target", "1,000"},
                                                        {"target", "9-1"},
                                                        {"target", "-3 -1"},
                                                        {"target", "-1..-13"},
                                                        {"factorial", "yes"},
                                                        {"operators", "+-*/!"},
                                                        {"target", "2.5"},
                                                        {"target", ""},
                                                        {"deck", "1x0"},
                                                        {"deck", "1;2"},
                                                        {"operators", "+-**"},
                                                        {"operators", "%"},
                                                        {"operators", ""},
                                                        {"faces", "10,10"},
                                                        {"negatives", "maybe"},
                                                        {"use", "some"},
                                                        {"cards", "99999999999999999999"}})
    CHECK(canonical(key, value).starts_with("bad value for " + key));
}

TEST_CASE("a rule file reads the same however it was saved") {
  const std::string clean = "cards = 5\nfractions = no\ndeck = 1-9x5\n";
  const Rules expected = test::rules_of({{"cards", "5"}, {"fractions", "no"}, {"deck", "1-9x5"}});
  for (const std::string& text :
       {clean, "\xEF\xBB\xBF" + clean, "\xFF\xFE" + utf16(clean, false), "\xFE\xFF" + utf16(clean, true),
        "# Zo\xEB\x92s\n" + clean, "; \xB9\xE6\xD4\xF2\ncards = 5 # \xCE\xE5\n" + clean,
        "\xEF\xBB\xBF" + clean + "\xEF\xBB\xBF" + clean,
        std::string("CARDS=5\r\nFractions = FALSE\r\n\r\n\tDeck\t= \"1-9X5\"  "),
        std::string("cards: 5\rfractions: 'no'\rdeck: 1 - 9 x 5"),
        std::string("[rules]\n; ours\ncards = 5 # one more\nfractions = no ; for children\ndeck = "
                    "1-9x5;\ncards = 5\n")})
    CHECK(read(text) == expected);
  CHECK(read(utf16(clean, false), {"--encoding", "UTF-16LE"}) == expected);
  const std::string western = "# \xEB\noperators = + \xD7\n";
  CHECK(read(western, {"--encoding", "WINDOWS-1252"}) == test::rules_of({{"operators", "+*"}}));
  CHECK(refusal(western).starts_with("my.ini:2: the line is not text in UTF-8: name its encoding with --"));
  CHECK(refusal(utf16(clean, false)).starts_with("my.ini:1: the line is not text in UTF-8"));
}

TEST_CASE("a bad rule file is refused with its name, the line and the cause") {
  CHECK(refusal("\ncrads = 5") == "my.ini:2: unknown rule 'crads'; did you mean 'cards'?");
  CHECK(refusal("# x\n\ncards = 7") ==
        "my.ini:3: bad value for cards: '7' is not a whole number from 2 to 6");
  CHECK(refusal("cards 5") == "my.ini:1: 'cards 5' is not of the form 'rule = value'");
  CHECK(refusal("cards = 5\ncards = 3") == "my.ini:2: cards was already set to something else at my.ini:1");
  CHECK(refusal("deck = 1-4\ncards = 5") ==
        "my.ini:2 and my.ini:1: cannot draw 5 cards from a deck of 4 (deck = 1-4)");
  CHECK(refusal("target = 1 ;2").starts_with("my.ini:1: bad value for target"));
  CHECK(refusal(std::string(1 << 20, '\n')) == "accepted");
  CHECK(refusal(std::string((1 << 20) + 1, '\n')).find("1 MiB") != std::string::npos);
  CHECK(parse_rules(std::string((1 << 20) + 1, '\n')).error().code == ErrorCode::too_large);
  CHECK(parse_rules("\r\n\rroots = 2").error().message ==
        "line 3: bad value for roots: '2' is neither yes nor no");
}

TEST_CASE("an impossible mix of rules is refused with its lines and the cause") {
  CHECK(refusal("deck = 21-24\ntarget-card = yes") ==
        "my.ini:1 and my.ini:2: cannot draw 4 cards and a target from a deck of 4 (deck = 21-24)");
  CHECK(refusal("target-card = yes") ==
        "my.ini:1: the target is to be a card, but no card of the deck (deck = 1-13x4) is a target (target = "
        "24)");
  CHECK(refusal("deck = -9..9\nnegatives = no") ==
        "my.ini:2 and my.ini:1: nothing may go below zero (negatives = no), but a card is negative (deck = "
        "-9..9)");
  CHECK(
      refusal("negatives = no\ntarget = -1").starts_with("my.ini:1 and my.ini:2: nothing may go below zero"));
  CHECK(refusal("deck = 1-6x1000\ncards = 6\ndraw = independent").find("too many ways") != std::string::npos);
  CHECK(refusal("deck = 1-6x1000\ncards = 6") == "accepted");
  CHECK(refusal("deck = 1\ndraw = independent") == "accepted");
}

TEST_CASE("a folder given as the rule file is refused") {
  const test::Folder folder;
  const test::Finished run = test::run({"generate", "--rules", folder.path(), "-o", folder / "new.db"});
  CHECK(run.status == 2);
  CHECK(folder.names().empty());
}

TEST_CASE("faces that leave 11 to 13 in the deck get a warning") {
  const auto warns = [](std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"generate", "--dry-run", "--cards", "2"});
    return test::run(flags).err.find("the deck still deals 11, 12, 13") != std::string::npos;
  };
  CHECK(warns({"--faces", "10,10,10"}));
  CHECK(!warns({"--preset", "faces-as-ten"}));
  CHECK(!warns({"--faces", "13,12,11"}));
}

TEST_CASE("deals count every way to draw a puzzle") {
  // The deck is 1 1 1 2 2 3. Three cards are drawn, and then the target.
  const std::array deck{1, 1, 1, 2, 2, 3};
  for (const char* order : {"any", "fixed"}) {
    for (const char* draw : {"deck", "independent"}) {
      const Rules rules = test::rules_of({{"deck", "1x3,2x2,3"},
                                          {"cards", "3"},
                                          {"target", "1-3"},
                                          {"target-card", "yes"},
                                          {"order", order},
                                          {"draw", draw}});
      std::map<std::pair<Hand, int>, std::int64_t> ways;
      for (std::size_t n = 0; n < std::size_t{6} * 6 * 6 * 6; ++n) {
        const std::array at{n % 6, n / 6 % 6, n / 36 % 6, n / 216};
        const bool repeats = std::set(at.begin(), at.end()).size() < at.size();
        // From a deck, a hand in any order is one choice of cards, however they came.
        const bool reordered = rules.order == Order::any && !std::is_sorted(at.begin(), at.end() - 1);
        if (rules.draw == Draw::deck && (repeats || reordered)) continue;
        ++ways[{*arrange(rules, std::array{deck[at[0]], deck[at[1]], deck[at[2]]}), deck[at[3]]}];
      }
      for (const auto& [puzzle, count] : ways) CHECK(deals(rules, puzzle.first, puzzle.second) == count);
      CHECK((deals(rules, *Hand::of({1, 2, 3}), 3) == 0) == (rules.draw == Draw::deck));
    }
  }
}

TEST_CASE("the presets are the named games") {
  std::map<std::string, Rules> presets;
  for (const Preset& preset : make24::presets()) {
    CHECK(!preset.summary.empty());
    presets[preset.name] = read(preset.text);
  }
  CHECK(presets.size() == 17);
  CHECK(presets.at("four-equals-ten") ==
        test::rules_of({{"deck", "0-9"}, {"draw", "independent"}, {"target", "10"}, {"brackets", "1"}}));
  CHECK(presets.at("train") == *preset_rules(" Train "));
  CHECK(preset_rules("tarin").error().message == "unknown preset 'tarin'; did you mean 'train'?");
  CHECK(presets.at("classic") == Rules());
  CHECK(presets.at("faces-as-ten").faces == std::array{10, 10, 10});
  CHECK(presets.at("krypto") == test::rules_of({{"deck", "1-6x3,7-10x4,11-17x2,18-25"},
                                                {"cards", "5"},
                                                {"target", "1-25"},
                                                {"target-card", "yes"},
                                                {"fractions", "no"},
                                                {"negatives", "no"},
                                                {"keep", "one"}}));
}

TEST_CASE("a hand outside the rules is refused by the rule's name") {
  const auto cause = [](std::initializer_list<int> cards, int target) {
    const Status status = admit(test::rules_of({{"deck", "1-9x3"}}), *Hand::of(cards), target);
    return status ? "" : status.error().message;
  };
  CHECK(cause({1, 1, 1, 9}, 24).empty());
  CHECK(cause({1, 2, 3}, 24) == "3 cards given, but 4 are needed (cards = 4)");
  CHECK(cause({1, 2, 3, 10}, 24) == "10 is not in the deck (deck = 1-9x3)");
  CHECK(cause({2, 2, 2, 2}, 24) == "the deck has only 3 cards worth 2 (deck = 1-9x3)");
  CHECK(cause({1, 2, 3, 4}, 25) == "25 is not a target (target = 24)");
}
