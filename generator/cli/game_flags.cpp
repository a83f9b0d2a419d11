#include "cli/game_flags.hpp"

#include <algorithm>

#include "cli/common_flags.hpp"
#include "cli/rule_flags.hpp"
#include "table/base/errors.hpp"
#include "table/rules/deck.hpp"
#include "table/rules/rule_values.hpp"

namespace make24::cli {

std::vector<Flag> game_flags() {
  std::vector<Flag> rules = rule_flags();
  std::ranges::find(rules, "cards", &Flag::name)->help =
      "cards in a hand, 2-9 (default: as many as are given); in deal 2-6 (default 4)";
  return flags({{db_flag(),
                 {"live", "",
                  "play by the rules alone, with any target and, except in deal, any 2 to 9 cards. With no "
                  "table named, a rule flag or a target other than 24 implies this"},
                 encoding_flag()},
                rules});
}

ChosenGame::ChosenGame(const Arguments& arguments, std::string command)
    : arguments_(arguments), command_(std::move(command)), game_(open()) {}

Game ChosenGame::open() const {
  const std::optional<std::string> rule = changed_rule(arguments_);
  // With no table named, a rule flag implies --live. But the built-in table has the target 24.
  const bool is_classic = !rule && read_number(arguments_.text("target").value_or("24"), 24, 24);
  if (!arguments_.has("live") && (arguments_.has("db") || is_classic)) {
    if (rule)
      throw Failure("--" + *rule + " needs --live, since a table has its own rules: " + live_command());
    return open_table(arguments_);
  }
  // Only a hand that is dealt is bound by the rule's own limit on cards.
  const bool deals = command_ == "deal";
  const std::optional<std::int64_t> cards =
      arguments_.number("cards", kMinCards, deals ? kMaxCards : kMaxLiveCards);
  SourcedRules chosen = chosen_rules(arguments_.with("cards", {}),
                                     arguments_.has("db") ? open_table(arguments_).rules() : Rules());
  Rules& rules = chosen.rules;
  rules.cards = static_cast<int>(cards.value_or(rules.cards));
  // Any target may be asked for, though the deck could not deal it.
  if (arguments_.has("target") && !chosen.validate()) rules.target_card = false;
  // A deck too small for the usual hand is no obstacle while the hand decides its own size.
  if (!deals && !cards && rules.draw == Draw::deck)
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

}  // namespace make24::cli
