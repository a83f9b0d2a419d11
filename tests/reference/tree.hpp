// Expressions as plain trees, and which of them are one solution.
#pragma once

#include <memory>
#include <string>

#include "number.hpp"

namespace reference {

struct Tree;
using TreePointer = std::shared_ptr<const Tree>;

struct Tree {
  Number value;
  char op = 0;  // 0 for a number
  TreePointer left = nullptr;
  TreePointer right = nullptr;  // null under a factorial or root
  int cards = 1;                // that a number is made of
};

std::string form_key(const Tree& tree);
// By canonical version 3.
std::string core_key(const Tree& tree);

}  // namespace reference
