#include "batch/columns.hpp"

#include <algorithm>
#include <map>

#include "support/failure.hpp"
#include "table/base/text.hpp"

namespace make24::input {
namespace {

// A column, or a run of columns with a card in each, and how many of the sampled rows hold what there.
struct Candidate {
  Indexes columns;
  std::string_view name;
  Role role = Role::unknown;
  std::size_t filled = 0, single_cards = 0, cards = 0, hands = 0, sure_hands = 0;
  std::vector<const Cells*> answers{};
};

using Candidates = std::vector<Candidate>;

template <typename Test>
Candidates those(Candidates all, const Test& test) {
  std::erase_if(all, [&](const Candidate& candidate) { return !test(candidate); });
  return all;
}

std::string places(const Candidates& all) {
  std::string text;
  for (const Candidate& one : std::span(all).first(std::min<std::size_t>(all.size(), 8))) {
    text += (text.empty() ? "in column" : " or in column") + std::string(one.columns.size() > 1 ? "s " : " ");
    text += std::to_string(one.columns.front() + 1);
    if (one.columns.size() > 1) text += "-" + std::to_string(one.columns.back() + 1);
    if (!one.name.empty()) text += " (" + quote(one.name) + ")";
  }
  return all.size() > 8 ? text + " or in others" : text;
}

// Throws Failure with the reason for a refusal.
class ColumnChooser {
 public:
  ColumnChooser(const Names& names, std::span<const Record> records, const RowOptions& options)
      : names_(names), options_(options), fixed_(records.front().fixed), width_(names.size()) {
    for (const Record& record : records) {
      if (!record.error) rows_.push_back(&record.cells);
      width_ = std::max(width_, record.cells.size());
    }
    for (std::size_t column = 0; column < width_; ++column) {
      Candidate one = weigh({column}, column < names.size() ? names[column] : std::string_view());
      if (!one.name.empty() || one.filled > 0) free_.push_back(std::move(one));
    }
  }

  ColumnChoice choose() {
    Columns found;
    const Indexes targets = options_.target_column ? flagged(*options_.target_column, "target")
                                                   : only(named(Role::target), "target");
    if (targets.size() > 1) throw Failure("--target-column needs one column");
    if (!targets.empty()) found.target = targets.front();
    if (fixed_ == 2) found.answers = take({width_ - 1});
    if (fixed_ < 2 && options_.answer_column)
      found.answers = find_columns(*options_.answer_column, "answer-column", names_, width_);
    for (Candidate& one : free_)  // they stay, as evidence of the hand
      if (std::count(found.answers.begin(), found.answers.end(), one.columns.front()) > 0)
        one.role = Role::answer;
    if (fixed_ > 0) {
      found.hand = take({width_ - fixed_});
    } else if (options_.hand_column) {
      found.hand = flagged(*options_.hand_column, "hand");
    } else if (!find_form(found.answers)) {
      found.hand = find_hand();
    }
    if (reads_answers())
      found.answers = found.answers.empty() ? find_answer(found.hand) : take(found.answers);

    // A surplus cell may be the rest of an answer or a card too many. Beside a lone hand it does no harm.
    std::map<std::size_t, std::size_t> widths;
    for (const Cells* row : rows_) ++widths[row->size()];
    const std::size_t usual = std::max_element(widths.begin(), widths.end(), [](auto a, auto b) {
                                return a.second < b.second;
                              })->first;
    const bool is_lone = !reads_answers() && (found.hand.size() == 1 || options_.hand_column);
    if (!names_.empty()) found.width = std::max(names_.size(), is_lone ? usual : 0);
    if (names_.empty() && !is_lone) found.width = std::max(usual, last_taken_ + 1);
    if (assumed_.empty() && !names_.empty() && found.width > names_.size()) assumed_ = "the hand by its name";
    return {found, !in_doubt_, assumption(found)};
  }

 private:
  bool reads_answers() const { return options_.content == Content::answers; }

  std::string assumption(const Columns& found) const {
    const Candidates unread = named(Role::unknown);
    if (!assumed_.empty() && !unread.empty())
      return "reading " + assumed_ + ", and nothing " + places(unread);
    const Candidates numbers = those(unread, [](const Candidate& one) {
      return !one.name.empty() && one.filled > 0 && one.single_cards == one.filled;
    });
    if (found.target || numbers.empty()) return "";
    return "not reading the numbers " + places(numbers) + "; if they are targets, give --target-column";
  }

  Candidate weigh(const Indexes& columns, std::string_view name = {}) const {
    Candidate one{columns, name, role_of(name)};
    for (const Cells* row : rows_) {
      const std::string text = text_at(*row, columns);
      if (text.empty() || !fits_columns(*row, columns, options_)) continue;
      const Likeness like = likeness(text, options_);
      ++one.filled;
      if (is_card(text, options_)) ++one.single_cards;
      if (like >= Likeness::cards) ++one.cards;
      if (like >= Likeness::bare) ++one.hands;
      if (like == Likeness::sure) ++one.sure_hands;
      if (columns.size() == 1 && like != Likeness::sure && is_answer((*row)[columns[0]], options_))
        one.answers.push_back(row);
    }
    return one;
  }

  Candidates named(Role role) const {
    return those(free_, [&](const Candidate& one) { return one.role == role; });
  }

  Indexes take(const Indexes& columns) {
    for (const std::size_t column : columns) {
      std::erase_if(free_, [&](const Candidate& one) { return one.columns.front() == column; });
      last_taken_ = std::max(last_taken_, column);
    }
    return columns;
  }

  Indexes flagged(const std::string& value, const std::string& what) {
    return take(find_columns(value, what + "-column", names_, width_));
  }

  Indexes only(const Candidates& all, const std::string& what) {
    if (all.size() > 1)
      throw Failure("the " + what + " is ambiguous: it could be " + places(all) + "; choose with --" + what +
                    "-column");
    return all.empty() ? Indexes() : take(all.front().columns);
  }

  // In a form each hand heads a column of answers. So that a mistyped hand is reported, any other column
  // that is full of answers counts too.
  bool find_form(Indexes& answers) {
    const auto is_headed_by_hand = [&](const Candidate& one) {
      const auto fits = [&](const Cells* row) { return is_made_of(text_at(*row, one.columns), one.name); };
      const Likeness like = likeness(one.name, options_);
      return like == Likeness::bare ? std::any_of(one.answers.begin(), one.answers.end(), fits)
                                    : like == Likeness::sure && one.answers.size() > one.sure_hands;
    };
    if (!reads_answers() || !named(Role::hand).empty()) return false;
    if (!answers.empty())
      return *std::max_element(answers.begin(), answers.end()) < names_.size() &&
             is_headed_by_hand(weigh({answers[0]}, names_[answers[0]]));
    if (those(free_, is_headed_by_hand).empty()) return false;
    in_doubt_ = true;
    for (const Candidate& one : free_) {
      const bool is_full = one.role < Role::pupil && !one.name.empty() && 2 * one.answers.size() > one.filled;
      if (is_full || likeness(one.name, options_) != Likeness::none) answers.push_back(one.columns.front());
    }
    return true;
  }

  Indexes find_hand() {
    Candidates by_name = named(Role::hand);
    Indexes cards;
    for (const Candidate& one : named(Role::card)) cards.push_back(one.columns.front());
    std::stable_sort(cards.begin(), cards.end(),
                     [&](auto a, auto b) { return names_[a].back() < names_[b].back(); });
    if (cards.size() >= kMinCards) by_name.push_back(weigh(cards));
    Candidates found = those(by_name, [](const Candidate& one) { return one.sure_hands > 0; });
    if (found.empty()) found = those(by_name, [](const Candidate& one) { return one.hands > 0; });
    const bool is_named = !found.empty();
    if (found.empty()) {
      found = those(free_, [](const Candidate& one) {
        return one.role != Role::answer && one.role != Role::solution && one.sure_hands > 0 &&
               2 * one.cards >= one.filled;
      });
    }
    const Candidates bare = found.empty() ? bare_candidates() : Candidates();
    if (found.empty()) found = those(bare, [&](const Candidate& one) { return is_backed(one); });
    if (found.empty() && by_name.empty()) {
      const std::string why =
          bare.empty() ? "" : " for certain: the bare numbers " + places(bare) + " could be anything";
      throw Failure("no column holds hands" + why + "; choose with --hand-column");
    }
    if (!is_named && !found.empty()) assumed_ = "the hand " + places(found);
    const Indexes hand = found.empty() ? take(by_name.front().columns) : only(found, "hand");
    // A rival whose first cell is empty or a faulty hand may hold hands further down.
    for (const Candidate& one : free_)
      if (one.role == Role::hand || (one.role == Role::unknown && !is_named))
        in_doubt_ |= found.empty() || one.filled == 0 || one.cards > 0;
    return hand;
  }

  // Columns such as "3388", and runs of columns with a card in each.
  Candidates bare_candidates() const {
    Candidates all = named(Role::unknown);
    Indexes cards;
    for (const Candidate& one : free_)
      if (one.role <= Role::card && one.filled > 0 && 2 * one.single_cards >= one.filled)
        cards.push_back(one.columns.front());
    for (auto first = cards.begin(), end = first; first != cards.end(); first = end) {
      for (++end; end != cards.end() && *end == end[-1] + 1;) ++end;
      const std::ptrdiff_t length =
          options_.any_card_count && end - first <= kMaxCards ? end - first : options_.rules.cards;
      for (; length > 1 && end - first >= length; ++first) all.push_back(weigh({first, first + length}));
    }
    return those(all, [&](const Candidate& one) { return 2 * one.hands >= rows_.size(); });
  }

  // Bare numbers are hands beside answers made of their digits, or where the file holds nothing else.
  bool is_backed(const Candidate& hand) const {
    const bool is_run = hand.columns.size() > 1;
    std::size_t others = 0;
    for (const Candidate& one : free_) {
      if (std::find(hand.columns.begin(), hand.columns.end(), one.columns.front()) != hand.columns.end())
        continue;
      const auto fitting = std::count_if(one.answers.begin(), one.answers.end(), [&](const Cells* row) {
        const std::string answer = text_at(*row, one.columns);
        return is_made_of(answer, text_at(*row, hand.columns)) ||
               (names_.empty() && std::none_of(answer.begin(), answer.end(), is_digit));
      });
      if (fitting > 0 && 2 * fitting >= std::ssize(one.answers)) return true;
      const bool may_be_answer =
          reads_answers() && one.single_cards == 0 && one.columns.front() == hand.columns.back() + 1;
      if (is_run ? one.role == Role::unknown && !may_be_answer : 2 * one.hands < rows_.size()) ++others;
    }
    return others == 0 && (is_run || !reads_answers());
  }

  Indexes find_answer(const Indexes& hand) {
    const Candidates spare = named(Role::unknown);
    const Candidates holding = those(spare, [](const Candidate& one) { return !one.answers.empty(); });
    Candidates found = named(Role::answer);
    if (found.empty()) {
      // A column named "solution" may well be the key, beside the players' answers.
      found = named(Role::solution);
      found.insert(found.end(), holding.begin(), holding.end());
      in_doubt_ |= spare.size() > holding.size();
    }
    if (found.empty() && names_.empty() && spare.size() < 2 && width_ == hand.back() + 2)
      return take({width_ - 1});
    if (found.empty()) throw Failure("no column holds answers; choose with --answer-column");
    if (!holding.empty()) assumed_ += (assumed_.empty() ? "the answer " : " and the answer ") + places(found);
    return only(found, "answer");
  }

  const Names& names_;
  const RowOptions& options_;
  std::size_t fixed_;
  std::size_t width_;
  std::vector<const Cells*> rows_;
  Candidates free_;  // the columns not yet taken
  std::size_t last_taken_ = 0;
  bool in_doubt_ = false;
  std::string assumed_;
};

}  // namespace

ColumnChoice choose_columns(const Names& names, std::span<const Record> records, const RowOptions& options) {
  try {
    return ColumnChooser(names, records, options).choose();
  } catch (const Failure& failure) {
    return {bad_input(failure.what())};
  }
}

}  // namespace make24::input
