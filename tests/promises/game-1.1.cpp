// A game written against the C++ manual of release 1.1. It must build and pass unchanged.
#include <iostream>

#include "make24/make24.hpp"

using namespace make24;

namespace {

bool holds(bool promise, const char* what) {
  if (!promise) std::cerr << "broken: " << what << "\n";
  return promise;
}

bool deals_and_checks(const Game& game) {
  DealOptions options;
  options.seed = "2030-01-01";
  Dealer dealer = *Dealer::create(game, options);
  const Puzzle puzzle = *dealer.next();
  const Verdict short_of_cards = *check(game, puzzle.hand, puzzle.target, "3+4+5", Language::zh);
  options.skip = dealer.position();
  return holds(to_string(puzzle.hand) == "3 4 5 10" && puzzle.fewest_cards == 4, "the deal") &&
         holds(to_string(fall(game.rules(), puzzle.hand, options.seed).at(0)) == "4♦", "the fall") &&
         holds(check(game, puzzle.hand, puzzle.target, "3*10/5*4")->rank == 2, "a rank") &&
         holds(check(game, puzzle.hand, puzzle.target, "3+4+5+10")->distance == Fraction(2), "a distance") &&
         holds(short_of_cards.detail == Detail::card_missing && short_of_cards.cards.at(0) == 10,
               "a detail") &&
         holds(to_string(Dealer::create(game, options)->next()->hand) == "1 2 4 7", "a saved position") &&
         holds(set_option(options, "level", "easy,medium") && set_option(options, "sort", "difficulty") &&
                   set_option(options, "skip", "0"),
               "options") &&
         holds(to_string(Dealer::create(game, options)->take(3)->at(0).hand) == "2 4 4 12",
               "a sorted deal") &&
         holds(list_puzzles(game, DealOptions())->size() == 1820, "the list");
}

bool plays_rounds(const Game& game) {
  Round round = *Round::start(game, *Hand::of({3, 3, 8, 8}), 24);
  const bool moved = holds(round.merge(2, Operator::add, 0) && *round.stuck() && round.undo(), "undo") &&
                     holds(!round.merge(2, Operator::power, 0) && round.moves() == 0, "a forbidden move") &&
                     holds(round.merge(2, Operator::divide, 0) && round.value(0) == Fraction::of(8, 3) &&
                               !round.value(2) && round.slot_count() == 4,
                           "slots");
  while (moved && !round.won() && round.follow(*round.hint())) {
  }

  Round again = *Round::start(game, *Hand::of({3, 4, 5, 10}), 24);
  const std::vector<int> found{1};
  while (!again.won() && again.follow(*again.hint(found))) {
  }
  const std::vector<Fraction> values{8, *Fraction::of(1, 3)};
  return moved && holds(round.solution() == "8/(3-8/3)", "following hints") &&
         holds(check(game, *Hand::of({3, 4, 5, 10}), 24, again.solution())->rank == 2, "another solution") &&
         holds(to_equation(*hint(game, values, 24)->step) == "8/(1/3) = 24", "a hint with no round");
}

bool plays_by_rules() {
  const Game countdown = *Game::from_preset("countdown");
  const Game train = *Game::from_rules(*preset_rules("train"));
  const Game aces = *Game::from_preset("ace-eleven", "cards = 3");
  const Hand tiles = *Hand::of({1, 3, 7, 10, 25, 50});
  const Hand digits = *Hand::in_order({9, 1, 2, 2});
  Round round = *Round::start(aces, *Hand::of({1, 2, 2}), 24);
  return holds(countdown.table() == nullptr && !countdown.lookup(tiles, 831)->solvable, "no table") &&
         holds((*countdown.nearest(tiles, 831))->value == Fraction(830), "the nearest miss") &&
         holds(check(countdown, tiles, 830, countdown.solve(tiles, 830)->solutions.at(0))->correct,
               "solve") &&
         holds(countdown.reachable_targets(*Hand::of({2, 3}), 4, 9)->size() == 2, "reachable targets") &&
         holds(check(train, digits, 10, "9+1+2-2")->correct, "a fixed order") &&
         holds(check(train, digits, 10, "1+9+2-2")->detail == Detail::card_order, "the wrong order") &&
         holds(round.readings(0).size() == 2 && round.play_as(0, 11) && round.value(0) == Fraction(11),
               "aces");
}

}  // namespace

int main() {
  const Game game(*builtin_table());
  return deals_and_checks(game) && plays_rounds(game) && plays_by_rules() ? 0 : 1;
}
