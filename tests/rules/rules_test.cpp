// Rule values, rule files and presets.
#include <map>
#include <sstream>

#include "cli/rule_flags.hpp"
#include "support/catch.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"

using namespace make24;

namespace {

std::string canonical(const std::string& key, const std::string& value) {
  Rules rules;
  if (const Status status = set_rule(rules, key, value); !status) return status.error().message;
  for (const RuleText& rule : describe(rules))
    if (rule.key == rule_key(key)) return rule.value;
  return {};
}

Rules read(const std::string& text) {
  std::istringstream input(text);
  SourcedRules sourced;
  cli::read_rule_file(input, "my.ini", sourced);
  sourced.validate();
  return sourced.rules;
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
}

TEST_CASE("a value is taken at its limit and refused just past it") {
  for (const auto& [key, edge, past] :
       std::vector<std::array<std::string, 3>>{{"deck", "1000", "1001"},
                                               {"deck", "1x1000", "1x1001"},
                                               {"deck", "1x1000", "1x1000,1"},
                                               {"cards", "6", "7"},
                                               {"cards", "2", "1"},
                                               {"target", "1000000000", "1000000001"},
                                               {"target", "0", "-1"},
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
        utf16(clean, false), std::string("CARDS=5\r\nFractions = FALSE\r\n\r\n\tDeck\t= \"1-9X5\"  "),
        std::string("cards: 5\rfractions: 'no'\rdeck: 1 - 9 x 5"),
        std::string("[rules]\n; ours\ncards = 5 # one more\nfractions = no ; for children\ndeck = "
                    "1-9x5;\ncards = 5\n")})
    CHECK(read(text) == expected);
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
  CHECK(refusal(std::string((1 << 20) + 1, '\n')) == "my.ini: a rule file may have at most 1 MiB");
  CHECK(refusal(std::string(65536, '#')) == "accepted");
  CHECK(refusal(std::string(65537, '#')) == "my.ini:1: a line may have at most 65536 bytes");
}

TEST_CASE("the presets are the named games") {
  std::map<std::string, Rules> presets;
  for (const Preset& preset : presets()) {
    CHECK(!preset.summary.empty());
    presets[preset.name] = read(preset.text);
  }
  CHECK(presets.size() == 11);
  CHECK(presets.at("classic") == Rules());
  CHECK(presets.at("faces-as-ten").faces == std::array{10, 10, 10});
  CHECK(presets.at("krypto") == test::rules_of({{"deck", "1-6x3,7-10x4,11-17x2,18-25"},
                                                {"cards", "5"},
                                                {"target", "1-25"},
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
