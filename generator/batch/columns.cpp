#include "batch/columns.hpp"

#include <algorithm>
#include <numeric>

#include "support/failure.hpp"

namespace make24::input {
namespace {

// A column, or a run of columns with a card in each, and how many of the sampled rows hold what there.
struct Candidate {
  Indexes columns;
  Role role = Role::unknown;
  bool is_free = true;  // not yet chosen for something
  std::size_t filled = 0, cards = 0, hands = 0, sure_hands = 0;
  std::vector<const Cells*> answers{};
};

using Candidates = std::vector<Candidate>;

template <typename Test>
Candidates those(Candidates all, const Test& test) {
  std::erase_if(all, [&](const Candidate& candidate) { return !test(candidate); });
  return all;
}

// Throws Failure with the reason for a refusal.
class ColumnChooser {
 public:
  ColumnChooser(const Names& names, std::span<const Record> records, const RowOptions& options)
      : names_(names), options_(options), width_(names.size()) {
    for (const Record& record : records) {
      if (!record.error) rows_.push_back(&record.cells);
      width_ = std::max(width_, record.cells.size());
    }
    std::vector<Role> roles = roles_of(names);
    roles.resize(width_);
    for (std::size_t column = 0; column < width_; ++column) {
      all_.push_back(weigh({column}));
      all_.back().role = roles[column];
      all_.back().is_free = all_.back().filled > 0 || (column < names.size() && !names[column].empty());
    }
  }

  ColumnChoice choose() {
    const bool reads_answers = options_.content == Content::answers;
    Columns found{flagged(options_.hand_column, "hand"),
                  flagged(options_.target_column, "target"),
                  flagged(options_.answer_column, "answer"),
                  {}};
    if (found.target.size() > 1) throw Failure("--target-column needs one column");
    if (found.target.empty()) found.target = pick("target", named(Role::target), leading_numbers());
    if (found.hand.empty() && !options_.hand && !(reads_answers && find_form(found)))
      found.hand = find_hand();
    if (found.answers.empty() && reads_answers) found.answers = find_answer();
    // A surplus cell may be the rest of an answer or a card too many. Beside a lone hand it does no harm.
    if (reads_answers || found.hand.size() > 1 || !found.target.empty())
      found.width = names_.empty() ? width_ : names_.size();

    const Candidates unread =
        those(all_, [](const Candidate& one) { return one.is_free && one.role <= Role::hand; });
    if (assumed_.empty()) return {found, !in_doubt_};
    if (unread.empty())
      return {found, !in_doubt_, found.hand.size() > 1 && !names_.empty() ? "reading " + assumed_ : ""};
    return {found, false, "reading " + assumed_ + ", and nothing " + places_of(unread)};
  }

 private:
  Candidate weigh(const Indexes& columns) const {
    Candidate one{columns};
    for (const Cells* row : rows_) {
      const std::string text = text_at(*row, columns);
      if (text.empty() || !fits_columns(*row, columns, options_)) continue;
      const Likeness like = likeness(text, options_);
      ++one.filled;
      if (is_card(text, options_)) ++one.cards;
      if (like >= Likeness::bare) ++one.hands;
      if (like == Likeness::sure) ++one.sure_hands;
      if (columns.size() == 1 && like != Likeness::sure && is_answer((*row)[columns[0]], options_))
        one.answers.push_back(row);
    }
    return one;
  }

  Candidates named(Role role) const {
    return those(all_, [&](const Candidate& one) { return one.is_free && one.role == role; });
  }

  std::string places_of(const Candidates& some) const {
    std::vector<Indexes> columns;
    for (const Candidate& one : some) columns.push_back(one.columns);
    return places(columns, names_);
  }

  Indexes take(const Indexes& columns) {
    for (const std::size_t column : columns) all_[column].is_free = false;
    return columns;
  }

  Indexes flagged(const std::optional<std::string>& value, const std::string& what) {
    return value ? take(find_columns(*value, what + "-column", names_, width_)) : Indexes();
  }

  // Where no flag has chosen: the name, else the only column that can be nothing else, else a refusal.
  Indexes pick(const std::string& what, const Candidates& by_name, const Candidates& by_cells) {
    const Candidates& found = by_name.empty() ? by_cells : by_name;
    if (found.size() > 1)
      throw Failure("the " + what + " is ambiguous: it could be " + places_of(found) + "; choose with --" +
                    what + "-column");
    if (found.empty()) return {};
    if (by_name.empty())
      assumed_ += (assumed_.empty() ? "the " : " and the ") + what + " " + places_of(found);
    return take(found.front().columns);
  }

  Candidates leading_numbers() const {
    const auto leads = [](const Cells* row) { return whole_number(text_at(*row, 0)).has_value(); };
    return those(named(Role::unknown), [&](const Candidate& one) {
      return options_.hand && one.columns[0] == 0 && std::ranges::any_of(rows_, leads);
    });
  }

  Indexes find_hand() {
    Candidates by_name = named(Role::hand);
    Indexes cards;
    for (const Candidate& one : named(Role::card)) cards.push_back(one.columns[0]);
    std::ranges::stable_sort(cards, {}, [&](std::size_t column) { return names_[column].back(); });
    if (cards.size() >= kMinCards) by_name.push_back(weigh(cards));
    // "puzzle" may hold a number, and "question" prose.
    Candidates holding = those(by_name, [](const Candidate& one) { return one.sure_hands > 0; });
    if (holding.empty()) holding = those(by_name, [](const Candidate& one) { return one.hands > 0; });
    in_doubt_ = holding.empty() && !by_name.empty() && by_name.size() + named(Role::unknown).size() > 1;

    Candidates by_cells = those(all_, [](const Candidate& one) {
      return one.is_free && one.role != Role::answer && one.role != Role::solution && one.sure_hands > 0 &&
             2 * one.hands >= one.filled;
    });
    const Candidates bare = by_cells.empty() && holding.empty() ? bare_candidates() : Candidates();
    if (by_cells.empty()) by_cells = those(bare, [&](const Candidate& one) { return is_backed(one); });
    if (Indexes hand = pick("hand", holding, by_cells); !hand.empty()) return hand;
    if (!by_name.empty()) return take(by_name.front().columns);  // each row then says what is wrong with it
    throw Failure(
        "no column holds hands" +
        (bare.empty() ? "" : " for certain: the bare numbers " + places_of(bare) + " could be anything") +
        "; give one hand for all rows with --hand, or choose with --hand-column");
  }

  // Columns such as "3388", and runs of columns with a card in each, of at most the usual size.
  Candidates bare_candidates() const {
    const auto holds_cards = [](const Candidate& one) {
      return one.is_free && (one.role == Role::unknown || one.role == Role::card) && one.cards > 0 &&
             2 * one.cards >= one.filled;
    };
    const std::ptrdiff_t usual = options_.rules.cards + (options_.target_in_hand ? 1 : 0);
    Candidates found = named(Role::unknown);
    for (auto first = all_.begin(); (first = std::find_if(first, all_.end(), holds_cards)) != all_.end();) {
      const auto end = std::find_if_not(first, all_.end(), holds_cards);
      for (Indexes run(static_cast<std::size_t>(std::min(end - first, usual)));
           run.size() > 1 && end - first >= std::ssize(run); ++first) {
        std::iota(run.begin(), run.end(), first->columns[0]);
        found.push_back(weigh(run));
      }
      first = end;
    }
    return those(found, [&](const Candidate& one) { return 2 * one.hands >= rows_.size(); });
  }

  // Bare numbers are hands beside answers made of their digits, or where the file holds nothing else.
  bool is_backed(const Candidate& hand) const {
    bool is_alone = true;
    for (const Candidate& one : all_) {
      if (one.filled == 0 || std::ranges::count(hand.columns, one.columns[0]) > 0) continue;
      const auto fitting = std::ranges::count_if(one.answers, [&](const Cells* row) {
        const std::string answer = text_at(*row, one.columns);
        return is_made_of(answer, text_at(*row, hand.columns)) ||
               (names_.empty() && !has_any(answer, kDigits));
      });
      if (fitting > 0 && 2 * fitting >= std::ssize(one.answers)) return true;
      if (one.is_free && (one.role == Role::unknown || hand.columns.size() == 1)) is_alone = false;
    }
    return is_alone;
  }

  Indexes find_answer() {
    const Candidates spare = named(Role::unknown);
    Candidates by_cells = those(spare, [](const Candidate& one) { return !one.answers.empty(); });
    // A column named "solution" may well be the key, beside the players' answers.
    for (const Candidate& key : named(Role::solution)) by_cells.push_back(key);
    if (by_cells.empty() && names_.empty() && spare.size() == 1 && spare[0].columns[0] + 1 == width_)
      by_cells = spare;
    // And an "answer" of plain numbers may be the target, or an "attempt" a count.
    Candidates by_name = named(Role::answer);
    if (by_name.size() == 1 && by_name[0].cards > 0 && by_name[0].cards == by_name[0].filled)
      by_name.insert(by_name.end(), by_cells.begin(), by_cells.end());
    if (Indexes answers = pick("answer", by_name, by_cells); !answers.empty()) return answers;
    throw Failure("no column holds answers; choose with --answer-column");
  }

  // In a form, questions head the columns of answers. A question that nobody has answered counts too.
  bool find_form(Columns& found) {
    Indexes headed = found.answers;
    if (headed.empty())
      for (const Candidate& one : named(Role::unknown)) headed.push_back(one.columns[0]);
    std::erase_if(headed, [&](std::size_t column) { return column >= names_.size(); });
    const auto is_answered = [&](std::size_t column) {
      return all_[column].answers.size() > all_[column].sure_hands &&
             !question_in(names_[column], options_).puzzle.empty();
    };
    if (!named(Role::hand).empty() || std::ranges::none_of(headed, is_answered)) return false;
    found.answers.clear();
    for (const std::size_t column : headed) {
      const Question question = question_in(names_[column], options_, found.answers.size() + 1);
      const bool is_full = 2 * all_[column].answers.size() > all_[column].filled;
      if (!is_full && !is_answered(column) && likeness(question.puzzle, options_) != Likeness::sure) continue;
      if (!question.is_clear)
        throw Failure(
            "cannot tell the hand and the target in the header " + quote(names_[column]) +
            ": write it as '1 2 3 4 -> 10', give --cards, or choose the other columns with --answer-column");
      found.answers.push_back(column);
      found.questions.push_back(question.puzzle);
    }
    in_doubt_ = true;
    return true;
  }

  const Names& names_;
  const RowOptions& options_;
  std::size_t width_;
  std::vector<const Cells*> rows_;
  Candidates all_;  // one for each column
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
