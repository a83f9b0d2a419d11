// Expressions as plain binary trees, and which of them are one solution.
#pragma once

#include <memory>
#include <string>

#include "number.hpp"

namespace reference {

struct Tree {
  Number value;
  char op = 0;  // 0 for a card
  std::shared_ptr<const Tree> left = nullptr;
  std::shared_ptr<const Tree> right = nullptr;
};

std::string form_key(const Tree& tree);
std::string core_key(const Tree& tree);

}  // namespace reference
