// Filters and dealing options.
#include <algorithm>
#include <limits>

#include "base/text.hpp"
#include "make24/deal.hpp"
#include "make24/fraction.hpp"
#include "rules/cite.hpp"

namespace make24 {
namespace {

Error bad(std::string cause) { return {ErrorCode::bad_input, std::move(cause)}; }

Status read_count(std::string_view text, std::optional<int>& out) {
  const auto number = parse_digits(text);
  if (!number || *number > std::numeric_limits<int>::max())
    return bad(quote(text) + " is not a whole number from 0 to 2147483647");
  out = static_cast<int>(*number);
  return Done{};
}

Status read_flag(std::string_view text, std::optional<bool>& out) {
  // Yes and no are spelt as in the rules.
  Rules rules;
  if (!set_rule(rules, "fractions", text)) return bad(quote(text) + " is neither yes nor no");
  out = rules.fractions;
  return Done{};
}

Status read_share(std::string_view text, std::optional<double>& out) {
  if (text == "natural") {
    out.reset();
    return Done{};
  }
  const bool percent = text.ends_with('%');
  std::string_view number = text.substr(0, text.size() - (percent ? 1 : 0));
  // A printed double may have more decimals than a fraction holds. They are far below a millionth.
  constexpr std::size_t kDecimals = 12;
  const std::size_t point = number.find('.');
  if (point != std::string_view::npos && std::all_of(number.begin() + point + 1, number.end(), is_digit))
    number = number.substr(0, point + 1 + kDecimals);
  const auto share = parse_fraction(number);
  const int whole = percent ? 100 : 1;
  if (!share || share->is_negative() || *share > whole)
    return bad(quote(text) + " is not a share from 0 to 1, such as 0.25, 1/4 or 25%, or the word natural");
  out = share->approximate() / whole;
  return Done{};
}

Status read_level(std::string_view text, std::optional<Level>& out) {
  const auto level = parse_level(text);
  if (!level) return level.error();
  out = *level;
  return Done{};
}

Status read_weighting(std::string_view text, Weighting& out) {
  if (text != "uniform" && text != "deck") return bad(quote(text) + " is not uniform or deck");
  out = text == "deck" ? Weighting::deck : Weighting::uniform;
  return Done{};
}

}  // namespace

bool PuzzleFilter::matches(const Puzzle& puzzle) const {
  const std::optional<int>& count = puzzle.solution_count;
  return (!target || *target == puzzle.target) && (!solvable || *solvable == puzzle.solvable) &&
         (!level || level == puzzle.level) &&
         (!needs_fractions || needs_fractions == puzzle.needs_fractions) &&
         (!min_solutions || (count && *count >= *min_solutions)) &&
         (!max_solutions || (count && *count <= *max_solutions));
}

Status validate(const PuzzleFilter& filter, const Rules& rules) {
  if (filter.min_solutions.value_or(0) < 0 || filter.max_solutions.value_or(0) < 0)
    return bad("a number of solutions cannot be negative");
  if (filter.min_solutions && filter.max_solutions && *filter.min_solutions > *filter.max_solutions) {
    return bad("no puzzle has at least " + std::to_string(*filter.min_solutions) + " solutions and at most " +
               std::to_string(*filter.max_solutions));
  }
  const char* const figure = filter.level                                   ? "levels"
                             : filter.needs_fractions                       ? "which puzzles need fractions"
                             : filter.min_solutions || filter.max_solutions ? "numbers of solutions"
                                                                            : nullptr;
  if (figure != nullptr && rules.keep != Keep::all)
    return Error{ErrorCode::outside_rules,
                 std::string("this table does not record ") + figure + cite(rules, "keep")};
  return filter.target ? admit_target(rules, *filter.target) : Done{};
}

Status set_option(DealOptions& options, std::string_view key, std::string_view value) {
  std::string name = lower(trim(key));
  std::replace(name.begin(), name.end(), '_', '-');
  const std::string text = lower(trim(value));
  PuzzleFilter& filter = options.filter;
  Status status = Done{};
  if (name == "seed") {
    options.seed = value;
  } else if (name == "target") {
    status = read_count(text, filter.target);
  } else if (name == "level") {
    status = read_level(text, filter.level);
  } else if (name == "min-solutions") {
    status = read_count(text, filter.min_solutions);
  } else if (name == "max-solutions") {
    status = read_count(text, filter.max_solutions);
  } else if (name == "solvable") {
    status = read_flag(text, filter.solvable);
  } else if (name == "needs-fractions") {
    status = read_flag(text, filter.needs_fractions);
  } else if (name == "unsolvable-share") {
    status = read_share(text, options.unsolvable_share);
  } else if (name == "weighting") {
    status = read_weighting(text, options.weighting);
  } else {
    return bad("unknown dealing option " + quote(key));
  }
  if (!status) return bad("bad value for " + name + ": " + status.error().message);
  return Done{};
}

}  // namespace make24
