// A game over a table.
#include "play/game/source.hpp"
#include "table/access.hpp"

namespace make24 {
namespace {

class TableGame final : public Game::Source {
 public:
  explicit TableGame(Table table) : table_(std::move(table)) {}

  const Rules& rules() const override { return table_.rules(); }
  const Table* table() const override { return &table_; }
  Status admit(const Hand& hand, int target, Language language) const override {
    return make24::admit(rules(), hand, target, language);
  }
  Result<Puzzle> lookup(const Hand& hand, int target) const override { return table_.lookup(hand, target); }
  Result<Verdict> check(const Hand& hand, int target, std::string_view answer,
                        Language language) const override {
    return make24::check(table_, hand, target, answer, language);
  }

  std::string deal_prefix() const override {
    return layout_of(table_).version == 1 ? table_.digest() : Source::deal_prefix();
  }
  Result<std::vector<Hand>> hands() const override { return table_.hands(); }
  Status scan(std::optional<int> target, bool with_solutions,
              const std::function<bool(const Puzzle&)>& visit) const override {
    return table_.scan(target, with_solutions, visit);
  }

 private:
  Table table_;
};

}  // namespace

Game::Game(Table table) : source_(std::make_shared<TableGame>(std::move(table))) {}

}  // namespace make24
