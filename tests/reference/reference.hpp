// A brute-force solver that the product is compared with. It includes no header of the product and shares no
// method with it: it writes out every tree of one hand, and follows the definition of a solution to the
// letter.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "number.hpp"

namespace reference {

using Cards = std::vector<int>;

// 'r' is a square root, and '|' joins cards.
inline constexpr std::string_view kAllOperators = "+-*/^!r|";

struct Rules {
  std::string operators = "+-*/";
  long long power_limit = 1'000'000'000;
  bool fractions = true;
  bool negatives = true;
  bool any_subset = false;
  bool algebraic = false;
  bool fixed_order = false;
  std::vector<int> aces = {1};
  int factorial = 0;  // the largest n of an n!, or 0 for none
  bool roots = false;
  bool join = false;
  std::optional<int> brackets = std::nullopt;  // the most pairs that matter
  bool left_to_right = false;
};

// One way of writing a solution.
struct Writing {
  Number value;
  std::string text;           // every step in brackets, such as "(8/(3-(8/3)))"
  std::string key;            // its core, or its form under `algebraic`: equal keys mean one solution
  std::vector<Wide> numbers;  // in reading order
  int cards = 0;              // that the numbers are made of; `read` leaves this to `cards_needed`
  std::string operators;      // those it uses, in the order of kAllOperators
  bool legal = true;          // it obeys the rules on steps and on brackets
  bool fractional = false;    // some step gives a fraction
  bool negative = false;      // some step goes below zero
};

// What holds over all the legal writings of one solution.
struct Solution {
  bool whole = false;        // some writing has no fractional step
  bool nonnegative = false;  // some writing has no negative step
  bool plain = false;        // some writing has neither
  int fewest_cards = 0;
};

struct Puzzle {
  std::map<std::string, Solution> solutions;  // by key; empty when unsolvable
  bool needs_fractions = false;
  std::string needed_operators;  // those in every writing, in the order of kAllOperators
  int fewest_cards = 0;

  bool solvable() const { return !solutions.empty(); }
};

// Every legal tree that gives the target. Equal cards are interchangeable, so no text comes twice.
std::vector<Writing> trees(const Cards& cards, const Rules& rules, int target);
// Every legal tree, whatever its value.
void for_each_tree(const Cards& cards, const Rules& rules, const std::function<void(const Writing&)>& visit);

// One entry for each of the targets, solvable or not.
std::map<int, Puzzle> solve(const Cards& cards, const Rules& rules, const std::vector<int>& targets);
Puzzle solve(const Cards& cards, const Rules& rules, int target);

// The fewest cards of the hand that can be written as these numbers, in this order. Empty if the rules give
// no way.
std::optional<int> cards_needed(const std::vector<Wide>& numbers, const Cards& hand, const Rules& rules);

// Reads stored text: whole numbers, negative ones in brackets, the operators and round brackets, with no
// spaces. Empty when it is anything else, or when a step has no value, is past a limit or changes nothing.
std::optional<Writing> read(std::string_view text, const Rules& rules);

}  // namespace reference
