#include "audit/diff.hpp"

#include <algorithm>
#include <array>
#include <iomanip>
#include <iostream>

#include "audit/sums.hpp"
#include "cli/command.hpp"
#include "cli/common_flags.hpp"
#include "cli/running.hpp"
#include "stats/statistics.hpp"
#include "support/figures.hpp"

namespace make24::cli {
namespace {

struct Label {
  const char* key;
  const char* text;
};
// In the order of Change.
constexpr std::array<Label, kChangeKinds> kLabels{{{"became_solvable", "became solvable"},
                                                   {"became_unsolvable", "became unsolvable"},
                                                   {"came", "came"},
                                                   {"went", "went"},
                                                   {"changed_solutions", "changed solutions"},
                                                   {"changed_figures", "changed only in rating or needs"},
                                                   {"changed_number", "changed only in number"}}};
constexpr std::int64_t kExamples = 3;

struct RowCounts {
  std::int64_t count = 0;
  std::string examples;
};

// The solutions of `puzzle` that `other` lacks.
std::vector<std::string> only_in(const Puzzle* puzzle, const Puzzle* other) {
  std::vector<std::string> texts = puzzle != nullptr ? puzzle->solutions : std::vector<std::string>();
  if (other != nullptr)
    std::erase_if(texts,
                  [&](const std::string& text) { return std::ranges::count(other->solutions, text) > 0; });
  return texts;
}

std::string name_of(const Puzzle& puzzle) {
  return to_string(puzzle.hand) + " -> " + std::to_string(puzzle.target) +
         (puzzle.number ? " (number " + std::to_string(*puzzle.number) + ")" : "");
}

void print_change(const Label& label, const Puzzle* before, const Puzzle* after, bool json) {
  const Puzzle& puzzle = after != nullptr ? *after : *before;
  const std::vector<std::string> gained = only_in(after, before);
  const std::vector<std::string> lost = only_in(before, after);
  if (json) {
    Json object{{"change", label.key},
                {"hand", json_of(puzzle.hand)},
                {"target", puzzle.target},
                {"gained", gained},
                {"lost", lost}};
    if (puzzle.number) object["number"] = *puzzle.number;
    if (before != nullptr && before->number) object["old_number"] = *before->number;
    return print_json(object);
  }
  std::cout << name_of(puzzle) << ": " << label.text;
  for (const auto& [verb, texts] : {std::pair("; gained", &gained), std::pair("; lost", &lost)}) {
    if (!texts->empty()) std::cout << verb;
    for (const std::string& text : *texts) std::cout << ' ' << text;
  }
  std::cout << '\n';
}

// Between two lists of rules, or of versions.
Json changed_values(const std::vector<RuleText>& before, const std::vector<RuleText>& after) {
  Json changes = Json::object();
  for (std::size_t i = 0; i < before.size(); ++i)
    if (before[i].value != after[i].value)
      changes[before[i].key] = {{"before", before[i].value}, {"after", after[i].value}};
  return changes;
}

void print_changes(const std::string& heading, const Json& changes) {
  if (!changes.empty()) std::cout << heading << '\n';
  for (const auto& [key, change] : changes.items())
    std::cout << "  " << key << ": " << change.value("before", "") << " -> " << change.value("after", "")
              << '\n';
}

// In percentage points.
std::string change_in_share(Share was, Share is) {
  const double change = is.percent() - was.percent();
  return change == 0 ? "0" : (change > 0 ? "+" : "") + with_decimals(change, 2);
}

void print_totals(const Totals& was, const Totals& is) {
  const auto row = [](std::string_view name, const std::string& a, const std::string& b,
                      const std::string& c) {
    std::cout << std::left << std::setw(20) << name << std::right << std::setw(13) << a << ' '
              << std::setw(13) << b << ' ' << std::setw(13) << c << '\n';
  };
  row("Totals", "before", "after", "change");
  for (const auto& [name, total] :
       {std::pair("  hands", &Totals::hands), std::pair("  puzzles", &Totals::puzzles),
        std::pair("  solvable", &Totals::solvable), std::pair("  solutions", &Totals::solutions)}) {
    row(name, with_commas(was.*total), with_commas(is.*total),
        (is.*total > was.*total ? "+" : "") + with_commas(is.*total - was.*total));
  }
  row("  solvable, by hand", hand_percent(was), hand_percent(is),
      change_in_share({was.solvable, was.puzzles}, {is.solvable, is.puzzles}));
  row("  solvable, by deal", deal_percent(was), deal_percent(is),
      change_in_share({was.solvable_deals, was.deals}, {is.solvable_deals, is.deals}));
}

void print_tallies(const std::array<RowCounts, kChangeKinds>& tallies) {
  std::cout << "\nPuzzles that\n";
  for (std::size_t kind = 0; kind < kChangeKinds; ++kind) {
    const RowCounts& tally = tallies[kind];
    if (tally.count == 0 && static_cast<Change>(kind) == Change::number) continue;  // only packs have any
    std::cout << "  " << std::left << std::setw(32) << kLabels[kind].text << std::right << std::setw(11)
              << with_commas(tally.count) << tally.examples << (tally.count > kExamples ? ", ..." : "")
              << '\n';
  }
}

ExitStatus run_diff(const Arguments& arguments) {
  if (arguments.words().size() != 2) throw Failure("diff needs two tables: make24 diff OLD NEW");
  const Table before = or_throw(Table::open(arguments.words()[0], Validation::full));
  const Table after = or_throw(Table::open(arguments.words()[1], Validation::full));
  const bool same = before.digest() == after.digest();
  const bool json = arguments.has("json");
  const bool all = arguments.has("all");

  std::array<RowCounts, kChangeKinds> tallies;
  const auto note = [&](Change change, const Puzzle* was, const Puzzle* is) {
    const auto kind = static_cast<std::size_t>(change);
    RowCounts& tally = tallies[kind];
    if (++tally.count <= kExamples)
      tally.examples += (tally.count == 1 ? "   " : ", ") + name_of(is != nullptr ? *is : *was);
    if (all) print_change(kLabels[kind], was, is, json);
  };
  if (!same) compare_puzzles(before, after, note);
  const Json rules = changed_values(describe(before.rules()), describe(after.rules()));
  const Json versions = changed_values(read_versions(before), read_versions(after));

  if (json) {
    Json object{{"same", same},
                {"rules", rules},
                {"versions", versions},
                {"before", json_of(read_totals(before))},
                {"after", json_of(read_totals(after))}};
    for (std::size_t kind = 0; kind < kChangeKinds; ++kind) object[kLabels[kind].key] = tallies[kind].count;
    print_json(object);
  } else if (same) {
    std::cout << "The tables are the same (digest " << after.digest() << ")\n";
  } else {
    if (all) std::cout << '\n';
    if (rules.empty()) std::cout << "Rules: the same\n";
    print_changes("Rules", rules);
    print_changes("Versions", versions);
    std::cout << '\n';
    print_totals(read_totals(before), read_totals(after));
    print_tallies(tallies);
    if (!all) std::cout << "\n--all lists every one.\n";
  }
  return same ? kYes : kNo;
}

}  // namespace

Command diff_command() {
  return {"OLD NEW",
          "Show what differs between two tables",
          "",
          {{"all", "", "list every puzzle that differs, before the summary"}, json_flag()},
          {"make24 diff old.db new.db", "make24 diff old.db new.db --all"},
          run_diff};
}

}  // namespace make24::cli
