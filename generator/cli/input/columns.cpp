#include "cli/input/columns.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "base/text.hpp"
#include "cli/input/headers.hpp"
#include "reading/judge_answer.hpp"

namespace make24 {
namespace {

using Indexes = std::vector<std::size_t>;

Error bad(std::string cause) { return {ErrorCode::bad_input, std::move(cause)}; }

std::string_view cell_at(const Cells& cells, std::size_t column) {
  return column < cells.size() ? cells[column] : std::string_view();
}

std::string joined(const Cells& cells, const Indexes& columns) {
  std::string text;
  for (const std::size_t column : columns)
    text.append(text.empty() ? "" : " ").append(cell_at(cells, column));
  return text;
}

Indexes run_of(std::size_t first, std::size_t count) {
  Indexes run(count);
  std::iota(run.begin(), run.end(), first);
  return run;
}

// Columns that may hold the hand.
struct Candidate {
  Indexes columns;
  bool named = false;
  std::size_t hands = 0;     // rows in which they read as one
  std::size_t strong = 0;    // of those, the rows in which they could hardly be anything else
  std::size_t admitted = 0;  // and the rows whose hand the rules allow

  bool is_strong() const { return 2 * strong > hands; }
  auto standing() const { return std::tuple(named, is_strong(), admitted > 0); }
};

class Chooser {
 public:
  Chooser(const Cells& header, std::span<const Cells> rows, const BatchOptions& options)
      : header_(header), rows_(rows), options_(options), width_(header.size()) {
    for (const Cells& row : rows) width_ = std::max(width_, row.size());
    for (std::size_t column = 0; column < width_; ++column)
      roles_.push_back(role_of(cell_at(header, column)));
  }

  ColumnChoice choose() {
    choice_.columns = columns();
    choice_.firm = choice_.firm && choice_.columns;
    return std::move(choice_);
  }

 private:
  Result<RowColumns> columns() {
    RowColumns found;
    // The hand is sought first in any case: its count tells whether the delimiter is the right one.
    const Status target = find_named(options_.target_column, "target", {Role::target}, found.target);
    const Status answer = options_.with_answers ? find_named(options_.answer_column, "answer",
                                                             {Role::answer, Role::solution}, found.answer)
                                                : Done{};
    const Result<Candidate> hand = find_hand();
    if (!hand) return hand.error();
    if (!target) return target.error();
    if (!answer) return answer.error();
    found.hand = hand->columns;
    const bool told = hand->named || options_.hand_column;
    choice_.firm = hand->hands > 0 && (told || hand->is_strong());
    if (!told && (header_.empty() ? usual_width(rows_) > found.hand.size() + (options_.with_answers ? 1 : 0)
                                  : had_rivals_))
      assume("hands", found.hand);
    if (options_.with_answers && !found.answer) {
      const Result<std::size_t> column = find_answer(found);
      if (!column) return column.error();
      found.answer = *column;
    } else if (found.answer && !options_.answer_column) {
      if (const Status status = check_rival_answers(found); !status) return status.error();
    }
    if (!header_.empty() || (found.hand.size() > 1 && !told)) found.most_cells = expected_width();
    if (found.answer) found.most_cells = std::max(found.most_cells, *found.answer + 1);
    return found;
  }

  // The last columns may have no name, if most rows have them.
  std::size_t expected_width() const {
    const auto wider = std::count_if(rows_.begin(), rows_.end(),
                                     [&](const Cells& row) { return row.size() > header_.size(); });
    return 2 * wider > std::ssize(rows_) ? std::max(header_.size(), usual_width(rows_)) : header_.size();
  }

  std::string label(const Indexes& columns) const {
    const std::string first = std::to_string(columns.front() + 1);
    if (columns.size() > 1) return "columns " + first + "-" + std::to_string(columns.back() + 1);
    const std::string_view name = cell_at(header_, columns.front());
    return "column " + first + (name.empty() ? "" : " (" + quote(name) + ")");
  }

  void assume(const std::string& what, const Indexes& columns) {
    choice_.assumption +=
        (choice_.assumption.empty() ? "reading " : " and ") + what + " from " + label(columns);
  }

  Error ambiguous(const std::string& what, const Indexes& one, const Indexes& other) const {
    return bad("the " + what + " is ambiguous: it could be in " + label(one) + " or in " + label(other) +
               "; choose with --" + what + "-column");
  }

  // A name, a number, a range of numbers, or a list of these.
  Result<Indexes> resolve(std::string_view flag, const std::string& what) const {
    for (std::size_t column = 0; column < header_.size() && !parse_digits(flag); ++column)
      if (same_name(flag, header_[column])) return Indexes{column};
    if (const std::size_t comma = flag.find(','); comma != std::string_view::npos) {
      Indexes all;
      for (const std::string_view part : split(flag, ',')) {
        const Result<Indexes> some = resolve(trim(part), what);
        if (!some) return some.error();
        all.insert(all.end(), some->begin(), some->end());
      }
      return all;
    }
    const std::vector<std::string_view> ends = split(flag, '-');
    const auto first = static_cast<std::size_t>(parse_digits(ends.front()).value_or(0));
    const auto last = static_cast<std::size_t>(parse_digits(ends.back()).value_or(0));
    if (ends.size() <= 2 && first >= 1 && first <= last && last <= width_)
      return run_of(first - 1, last - first + 1);
    std::string known;
    for (std::size_t column = 0; column < std::min<std::size_t>(header_.size(), 12); ++column)
      known += (column == 0 ? ": " : ", ") + quote(header_[column]);
    return bad("--" + what + "-column " + quote(flag) + " is not among the columns 1 to " +
               std::to_string(width_) + known);
  }

  Status find_named(const std::optional<std::string>& flag, const std::string& what,
                    std::initializer_list<Role> roles, std::optional<std::size_t>& found) {
    if (flag) {
      const Result<Indexes> columns = resolve(trim(*flag), what);
      if (!columns) return columns.error();
      if (columns->size() > 1) return bad("--" + what + "-column needs one column, not " + quote(*flag));
      found = columns->front();
      roles_[*found] = *roles.begin();
      return Done{};
    }
    for (const Role role : roles) {
      for (std::size_t column = 0; column < width_; ++column) {
        if (roles_[column] != role) continue;
        if (found) return ambiguous(what, {*found}, {column});
        found = column;
      }
      if (found) break;
    }
    return Done{};
  }

  Candidate weigh(Indexes columns, bool named) const {
    Candidate candidate{std::move(columns), named};
    const auto is_card = [&](std::string_view cell) { return likeness(cell, options_) == Likeness::card; };
    for (const Cells& row : rows_) {
      if (candidate.columns.size() > 1 &&
          !std::all_of(candidate.columns.begin(), candidate.columns.end(), [&](std::size_t column) {
            return is_card(cell_at(row, column)) || (named && cell_at(row, column).empty());
          }))
        continue;
      const std::string text = joined(row, candidate.columns);
      const Likeness like = likeness(text, options_);
      if (like < Likeness::weak) continue;
      ++candidate.hands;
      if (like == Likeness::strong) ++candidate.strong;
      if (admit(options_.rules, read_puzzle(text, options_.rules)->hand)) ++candidate.admitted;
    }
    return candidate;
  }

  bool may_hold_cards(std::size_t column) const {
    return column < width_ && (roles_[column] == Role::unknown || roles_[column] == Role::hand) &&
           std::any_of(rows_.begin(), rows_.end(), [&](const Cells& row) {
             return likeness(cell_at(row, column), options_) == Likeness::card;
           });
  }

  void add_runs(std::vector<Candidate>& found) const {
    Indexes named;
    for (std::size_t column = 0; column < width_; ++column)
      if (roles_[column] == Role::card) named.push_back(column);
    if (named.size() >= kMinCards) return found.push_back(weigh(named, true));

    const auto cards = static_cast<std::size_t>(options_.rules.cards);
    std::vector<Candidate> runs;
    std::size_t most_admitted = 0;
    for (std::size_t first = 0, end = 0; first < width_; first = ++end) {
      while (may_hold_cards(end)) ++end;
      const std::size_t length =
          options_.any_card_count && end - first >= kMinCards && end - first <= kMaxCards ? end - first
                                                                                          : cards;
      for (; first + length <= end; ++first) {
        runs.push_back(weigh(run_of(first, length), false));
        most_admitted = std::max(most_admitted, runs.back().admitted);
      }
    }
    // A column of ranks beside the cards gives itself away by running past the deck.
    for (Candidate& run : runs)
      if (4 * run.admitted >= 3 * most_admitted) found.push_back(std::move(run));
  }

  std::vector<Candidate> candidates() const {
    std::vector<Candidate> found;
    for (std::size_t column = 0; column < width_; ++column) {
      const Role role = roles_[column];
      if (role == Role::target || role == Role::answer || role == Role::solution) continue;
      Candidate candidate = weigh({column}, role == Role::hand);
      if (candidate.named || candidate.is_strong() ||
          (role == Role::unknown && 2 * candidate.hands >= rows_.size()))
        found.push_back(std::move(candidate));
    }
    add_runs(found);
    return found;
  }

  Result<Candidate> take(Candidate candidate) {
    choice_.hands = candidate.hands;
    choice_.card_per_column = candidate.columns.size() > 1;
    return candidate;
  }

  Result<Candidate> find_hand() {
    if (options_.hand_column) {
      const Result<Indexes> columns = resolve(trim(*options_.hand_column), "hand");
      return columns ? take(weigh(*columns, true)) : columns.error();
    }
    std::vector<Candidate> all = candidates();
    const auto first_named = std::find_if(all.begin(), all.end(), [](const Candidate& c) { return c.named; });
    const std::optional<Candidate> named =
        first_named == all.end() ? std::nullopt : std::optional(*first_named);
    std::size_t most = 0;
    for (const Candidate& candidate : all)
      if (candidate.is_strong()) most = std::max(most, candidate.hands);
    std::erase_if(all, [&](const Candidate& candidate) {
      // A name that promises hands outweighs a column that may only be ids.
      return candidate.hands == 0 || (!candidate.named && 2 * candidate.hands < most) ||
             (named && !candidate.named && !candidate.is_strong());
    });
    if (all.empty()) return named ? take(*named) : bad("no column holds hands; name one with --hand-column");
    std::stable_sort(all.begin(), all.end(),
                     [](const Candidate& a, const Candidate& b) { return a.standing() > b.standing(); });
    had_rivals_ = all.size() > 1 || named;
    Result<Candidate> best = take(all[0]);
    if (all.size() > 1 && all[0].standing() == all[1].standing())
      return ambiguous("hand", all[0].columns, all[1].columns);
    return best;
  }

  // The rows in which the cell is a sum of the hand's cards, whatever it comes to.
  std::size_t count_answers(const RowColumns& found, std::size_t column) const {
    return static_cast<std::size_t>(std::count_if(rows_.begin(), rows_.end(), [&](const Cells& row) {
      const Result<BatchRow> puzzle = read_puzzle(joined(row, found.hand), options_.rules);
      Answer answer = parse_answer(cell_at(row, column), options_.rules);
      if (!puzzle || answer.kind != Answer::Kind::expression || parse_digits(cell_at(row, column)))
        return answer.kind == Answer::Kind::no_solution;
      return judge_answer(std::move(answer), options_.rules, puzzle->hand, 0).verdict.reason !=
             Reason::wrong_cards;
    }));
  }

  // A column named "solution" may well be the key, beside the players' answers under a name that we do not
  // know.
  Status check_rival_answers(const RowColumns& found) {
    const std::size_t named = found.answer.value_or(0);
    for (std::size_t column = 0; column < width_; ++column) {
      if (roles_[column] != Role::unknown ||
          std::find(found.hand.begin(), found.hand.end(), column) != found.hand.end() ||
          count_answers(found, column) == 0)
        continue;
      if (roles_[named] == Role::solution) return ambiguous("answer", {named}, {column});
      assume("answers", {named});
      break;
    }
    return Done{};
  }

  Result<std::size_t> find_answer(const RowColumns& found) {
    std::vector<std::pair<std::size_t, std::size_t>> counts;  // and their columns
    for (std::size_t column = 0; column < width_; ++column) {
      if (column != found.target && roles_[column] != Role::other &&
          std::find(found.hand.begin(), found.hand.end(), column) == found.hand.end())
        counts.emplace_back(count_answers(found, column), column);
    }
    if (counts.size() == 1 && (counts[0].first > 0 || header_.empty())) return counts[0].second;
    std::stable_sort(counts.begin(), counts.end(), [](auto a, auto b) { return a.first > b.first; });
    if (counts.empty() || counts[0].first == 0)
      return bad("no column holds answers; name one with --answer-column");
    if (counts[1].first == counts[0].first || (counts[1].first > 0 && !header_.empty()))
      return ambiguous("answer", {counts[0].second}, {counts[1].second});
    assume("answers", {counts[0].second});
    return counts[0].second;
  }

  const Cells& header_;
  std::span<const Cells> rows_;
  const BatchOptions& options_;
  std::size_t width_;
  std::vector<Role> roles_;
  bool had_rivals_ = false;
  ColumnChoice choice_;
};

}  // namespace

ColumnChoice choose_columns(const Cells& header, std::span<const Cells> rows, const BatchOptions& options) {
  return Chooser(header, rows, options).choose();
}

Result<BatchRow> read_cells(const Cells& cells, const RowColumns& columns, const Rules& rules) {
  if (cells.size() > columns.most_cells) {
    return bad("the row has " + std::to_string(cells.size()) + " cells where " +
               std::to_string(columns.most_cells) +
               " are expected; a cell that holds the delimiter needs quotes");
  }
  const std::string cards = joined(cells, columns.hand);
  if (cards.empty())
    return bad("the hand is missing: column " + std::to_string(columns.hand.front() + 1) + " is empty");
  Result<BatchRow> row = read_puzzle(cards, rules);
  if (!row) return row;
  if (columns.hand.size() > 1 &&
      row->hand.size() > static_cast<std::size_t>(std::count_if(
                             columns.hand.begin(), columns.hand.end(),
                             [&](std::size_t column) { return !cell_at(cells, column).empty(); })))
    return bad(quote(cards) + " is not one card in each column");
  if (columns.target && !cell_at(cells, *columns.target).empty()) {
    const Result<int> target = read_target(cells[*columns.target]);
    if (!target) return target.error();
    row->target = *target;
  }
  if (columns.answer) {
    Result<std::string> answer = read_answer(cell_at(cells, *columns.answer));
    if (!answer) return answer.error();
    row->answer = *std::move(answer);
  }
  return row;
}

std::size_t usual_width(std::span<const Cells> rows) {
  std::map<std::size_t, std::size_t> counts{{0, 0}};
  for (const Cells& row : rows) ++counts[row.size()];
  // Between equals the narrower, so that a surplus cell is reported rather than dropped.
  const auto merit = [](auto count) { return std::pair(count.second, count.first > 1); };
  return std::max_element(counts.begin(), counts.end(), [&](auto a, auto b) { return merit(a) < merit(b); })
      ->first;
}

}  // namespace make24
