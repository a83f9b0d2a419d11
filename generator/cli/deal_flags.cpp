#include "cli/deal_flags.hpp"

#include "support/failure.hpp"

namespace make24::cli {

std::vector<Flag> filter_flags() {
  return {{"target", "N|N-M", "only this target, or these (default: all of the game's)"},
          {"solvable", "yes|no", "only solvable puzzles, or only unsolvable ones"},
          {"level", "LEVELS", "only easy, medium or hard puzzles, or several: easy,medium"},
          {"relative-levels", "", "let the levels be the thirds of this table's own puzzles"},
          {"min-difficulty", "N", "only puzzles of at least this difficulty"},
          {"max-difficulty", "N", "only puzzles of at most this difficulty"},
          {"min-solutions", "N", "only puzzles with at least this many solutions"},
          {"max-solutions", "N", "only puzzles with at least one solution and at most this many"},
          {"needs-fractions", "yes|no", "only puzzles that need a fractional step, or only the others"},
          {"needs-operators", "SIGNS", "only puzzles that need each of these, such as / or '+*'"},
          {"fewest-cards", "N|N-M", "only puzzles whose shortest solution uses this many cards"},
          {"min-card", "N", "only hands with no card below this"},
          {"max-card", "N", "only hands with no card above this"},
          {"large-tiles", "N|N-M", "only hands with this many cards above 10"}};
}

std::vector<Flag> dealing_flags() {
  return {
      {"seed", "TEXT", "any text (default: a random one, or with --day none)"},
      {"day", "YYYY-MM-DD", "start at this day's puzzle; none comes again until every one has had a day"},
      {"skip", "N", "pass over the seed's first N puzzles, to go on from there"},
      {"sort", "difficulty", "put the puzzles dealt in order, easiest first"},
      {"unsolvable-share", "SHARE", "the chance of an unsolvable puzzle: 0.25, 25% or natural (default 0)"},
      {"weighting", "uniform|deck", "every hand alike (default), or as the real deck falls"}};
}

DealOptions chosen_deal_options(const Arguments& arguments, const Game& game) {
  DealOptions options;
  // With no table, --target is a rule, and the game has it already.
  const bool live = game.table() == nullptr;
  for (const Flag& flag : flags({filter_flags(), dealing_flags()})) {
    const std::optional<std::string> value = arguments.text(flag.name);
    if (value && !(live && flag.name == "target"))
      or_throw(set_option(options, flag.name, flag.value.empty() ? "yes" : *value));
  }
  options.filter = or_throw(fit(options.filter, game));
  return options;
}

}  // namespace make24::cli
