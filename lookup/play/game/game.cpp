// What a game passes on to its source.
#include "make24/game.hpp"

#include "play/game/source.hpp"

namespace make24 {

const Rules& Game::rules() const { return source_->rules(); }
const Table* Game::table() const { return source_->table(); }
Status Game::admit(const Hand& hand, int target) const { return source_->admit(hand, target, Language::en); }
Result<Puzzle> Game::lookup(const Hand& hand, int target) const { return source_->lookup(hand, target); }

Result<Verdict> check(const Game& game, const Hand& hand, int target, std::string_view answer,
                      Language language) {
  return game.source().check(hand, target, answer, language);
}

}  // namespace make24
