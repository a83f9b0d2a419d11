// Small games with rules drawn at random.
#pragma once

#include <string>

#include "make24/rules.hpp"
#include "support/random.hpp"

namespace test {

// Any operators and values of the plain rules, with a few small cards and targets.
make24::Rules random_rules(Random& random, int cards);
// The same, mixed with fixed order, independent draws, a target card, aces, factorials, roots, joins,
// negatives and limits on brackets.
make24::Rules random_house_rules(Random& random, int cards);
// Sets `brackets` or `precedence`, and takes out the operators that those refuse.
void limit_brackets(Random& random, make24::Rules& rules);
std::string rule_file_of(const make24::Rules& rules);

}  // namespace test
