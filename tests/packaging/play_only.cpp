// A game that plays by rules, and links make24::play without the C API.
#include <iostream>
#include <make24/make24.hpp>

int main() {
  const make24::Game game = *make24::Game::from_preset("classic");
  std::cout << game.solve(*make24::Hand::of({3, 3, 8, 8}), 24)->solutions.at(0) << '\n';
}
