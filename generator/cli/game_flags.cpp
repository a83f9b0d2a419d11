#include "cli/game_flags.hpp"

#include <algorithm>

#include "cli/command.hpp"
#include "cli/reading.hpp"
#include "cli/rule_flags.hpp"
#include "table/base/errors.hpp"
#include "table/base/text.hpp"
#include "table/rules/deck.hpp"
#include "table/rules/rule_values.hpp"

namespace make24::cli {
namespace {

std::vector<Flag> live_rule_flags() {
  std::vector<Flag> list = rule_flags();
  std::erase_if(list, [](const Flag& flag) { return flag.name == "target"; });
  return list;
}

// With no table named, a rule flag implies --live. The built-in table has the target 24, so that one does
// not.
bool is_live(const Arguments& arguments) {
  const std::vector<Flag> rules = live_rule_flags();
  const bool changes_rules =
      !read_number(arguments.text("target").value_or("24"), 24, 24) ||
      std::any_of(rules.begin(), rules.end(), [&](const Flag& flag) { return arguments.has(flag.name); });
  return arguments.has("live") || (changes_rules && !arguments.has("db"));
}

}  // namespace

std::vector<Flag> game_flags() {
  return flags({{db_flag(),
                 {"live", "", "use no table: any 2 to 9 cards and any target, under the rule flags"},
                 encoding_flag()},
                live_rule_flags()});
}

ChosenGame::ChosenGame(const Arguments& arguments, std::string command)
    : arguments_(arguments), command_(std::move(command)), game_(open()) {}

Game ChosenGame::open() const {
  if (arguments_.text("file") == "-" && arguments_.text("rules") == "-")
    throw Failure("--file and --rules cannot both read standard input");
  if (!is_live(arguments_)) {
    for (const Flag& flag : live_rule_flags())
      if (arguments_.has(flag.name))
        throw Failure("--" + flag.name + " needs --live, since a table has its own rules: " + live_command());
    return open_table(arguments_);
  }
  SourcedRules chosen =
      chosen_rules(arguments_, arguments_.has("db") ? open_table(arguments_).rules() : Rules());
  Rules& rules = chosen.rules;
  // Any target may be asked for, though the deck could not deal it.
  if (arguments_.has("target") && !chosen.validate()) rules.target_card = false;
  // A deck too small for the usual hand is no obstacle while the hand decides its own size.
  if (!arguments_.has("cards") && rules.draw == Draw::deck)
    rules.cards = std::clamp(deck_size(rules) - (rules.target_card ? 1 : 0), kMinCards, rules.cards);
  or_throw(chosen.validate());
  return or_throw(Game::from_rules(rules));
}

Status ChosenGame::admit(const Hand& hand, int target, Language language) const {
  if (game_.table() != nullptr) return Done{};
  const bool is_miscounted = !any_card_count() && std::ssize(hand) != rules().cards;
  if (is_miscounted || arguments_.has("deck")) {
    Rules sized = rules();
    if (any_card_count()) sized.cards = static_cast<int>(hand.size());
    if (Status status = make24::admit(sized, hand, language); !status) return status;
  }
  return game_.admit(hand, target);
}

std::optional<int> ChosenGame::given_target() const {
  const std::optional<std::int64_t> target = arguments_.number("target", -kMaxTarget, kMaxTarget);
  if (!target) return std::nullopt;
  or_explain(admit_target(rules(), static_cast<int>(*target)));
  return static_cast<int>(*target);
}

Result<int> ChosenGame::usual_target() const {
  const std::optional<int> given = given_target();
  Result<int> target = given ? *given : command_ == "solve" ? default_target(rules()) : only_target(rules());
  if (!target) return bad_input(target.error().message + ". Give one with --target N");
  return target;
}

std::string ChosenGame::live_command() const {
  std::string line = "make24 " + command_ + " --live";
  const Command command = *find_command(command_);
  for (const Flag& flag : command.flags) {
    const std::optional<std::string> value = arguments_.text(flag.long_name());
    if (value) line += " --" + flag.long_name() + (flag.value.empty() ? "" : " " + shell_word(*value));
  }
  const std::vector<std::string>& words = arguments_.words();
  const auto is_like_flag = [](const std::string& word) {
    return word.starts_with('-') && !is_digit(word[1]);
  };
  if (std::any_of(words.begin(), words.end(), is_like_flag)) line += " --";
  for (const std::string& word : words) line += " " + shell_word(word);
  return line;
}

void ChosenGame::refuse(const Error& error) const {
  if (error.code != ErrorCode::outside_rules || game_.table() == nullptr) throw Failure(error.message);
  throw Failure(error.message + ". This needs no table: " + live_command());
}

}  // namespace make24::cli
