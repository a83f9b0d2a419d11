#include "solver/general/forest.hpp"

#include <bit>

#include "support/workers.hpp"

namespace make24 {
namespace {

// Each outweighs everything below it over a whole solution.
constexpr Cost kAwkwardStep = 1 << 23;
constexpr Cost kAnyStep = 1 << 20;

// Fills groves. Its tables are indexed by group, and it leaves them clear for the next grove.
class Grower {
 public:
  explicit Grower(const Job& job) : job_(job) {}

  void grow(Grove& grove) {
    const std::size_t groups = job_.groups.count(grove.cards);
    reached_.resize(groups / 64 + 1);
    if (job_.rules.keep == Keep::all) {
      places_.resize(groups);
      keep_every_step(grove);
    } else if (job_.rules.keep == Keep::one && !job_.counting) {
      best_.resize(groups);
      keep_best_step(grove);
    } else {
      for_each_step(grove, [&](Group group, const Branch&) { reach(group); });
      list_groups(grove);
    }
  }

 private:
  struct Best {
    Branch step;
    Cost reluctance;
  };

  template <typename Visit>
  void for_each_step(const Grove& grove, Visit visit) const {
    for (std::uint32_t index = 0; index < grove.links.size(); ++index) {
      const auto [left, right] = grove.operands[index];
      const bool left_is_small = left->cards <= right->cards;
      const Grove& small = left_is_small ? *left : *right;
      const Grove& large = left_is_small ? *right : *left;
      const bool mirrored = left == right && commutes(grove.links[index].op);
      const std::span<const Group> large_groups = large.groups;
      for (std::uint32_t i = 0; i < small.groups.size(); ++i) {
        const Group* unions = job_.groups.unions(small.cards, small.groups[i], large.cards);
        for (std::uint32_t j = mirrored ? i : 0; j < large_groups.size(); ++j) {
          const Group group = unions[large_groups[j]];
          if (group != kNoGroup) visit(group, left_is_small ? Branch{index, i, j} : Branch{index, j, i});
        }
      }
    }
  }

  // Whether this is the first time.
  bool reach(Group group) {
    const std::uint64_t before = reached_[group / 64];
    reached_[group / 64] = before | std::uint64_t{1} << group % 64;
    return reached_[group / 64] != before;
  }

  void list_groups(Grove& grove) {
    found_.clear();
    for (Group word = 0; word < reached_.size(); ++word) {
      for (std::uint64_t& bits = reached_[word]; bits != 0; bits &= bits - 1)
        found_.push_back(word * 64 + static_cast<Group>(std::countr_zero(bits)));
    }
    grove.groups = found_;
  }

  // A counting sort by group.
  void keep_every_step(Grove& grove) {
    for_each_step(grove, [&](Group group, const Branch&) {
      ++places_[group];
      reach(group);
    });
    list_groups(grove);
    grove.first_step.reserve(grove.groups.size() + 1);
    std::uint32_t total = 0;
    for (const Group group : grove.groups) {
      grove.first_step.push_back(total);
      total += std::exchange(places_[group], total);
    }
    grove.first_step.push_back(total);
    grove.steps.resize(total);
    for_each_step(grove, [&](Group group, const Branch& step) { grove.steps[places_[group]++] = step; });
    for (const Group group : grove.groups) places_[group] = 0;
  }

  void keep_best_step(Grove& grove) {
    for_each_step(grove, [&](Group group, const Branch& step) {
      const auto [left, right] = grove.operands[step.link];
      const Cost reluctance = grove.links[step.link].reluctance(grove.cards == job_.rules.cards) +
                              left->reluctance[step.left] + right->reluctance[step.right];
      if (reach(group) || reluctance < best_[group].reluctance) best_[group] = {step, reluctance};
    });
    list_groups(grove);
    grove.steps.reserve(grove.groups.size());
    grove.reluctance.reserve(grove.groups.size());
    for (const Group group : grove.groups) {
      grove.steps.push_back(best_[group].step);
      grove.reluctance.push_back(best_[group].reluctance);
    }
  }

  const Job& job_;
  std::vector<std::uint64_t> reached_;
  std::vector<std::uint32_t> places_;
  std::vector<Best> best_;
  std::vector<Group> found_;
};

Link make_link(const Job& job, const Grove& made, Operator op, const Grove& left, const Grove& right) {
  const auto cache = [&](const Grove& side) {
    return is_cached(job, side.cards) ? side.solved.data() : nullptr;
  };
  Link link{cache(left), cache(right), {}, 0, Joint::of(op, left.value, right.value, made.value), op};
  if (job.counting) return link;
  const bool whole_hand = made.cards == job.rules.cards;
  const auto cost = [&](bool last) {
    return step_cost({op, left.value, right.value, made.value, left.cards, right.cards, last});
  };
  link.cost = {whole_hand ? 0 : cost(false), whole_hand || job.rules.use == Use::any ? cost(true) : 0};
  link.penalty =
      kAnyStep + (made.value.is_whole() ? 0 : kAwkwardStep) + (made.value.is_negative() ? kAwkwardStep : 0);
  return link;
}

void plant_card(const Rules& rules, Grove& grove) {
  Group card = 0;
  while (rules.deck[card].value != grove.value) ++card;
  grove.groups = {card};
  grove.first_step = {0, 0};
  grove.reluctance = {0};
}

}  // namespace

bool is_cached(const Job& job, int cards) {
  // Five-card nodes would take gigabytes. With few targets, a node one card short of a hand is used about
  // once.
  return job.rules.keep == Keep::all && cards < job.rules.cards && cards <= 4 &&
         (cards + 1 < job.rules.cards || job.targets.size() > 3);
}

Forest::Forest(const Job& job) {
  const Plan plan(job.rules);
  std::vector<Grower> growers(static_cast<std::size_t>(job.threads), Grower(job));
  for (int cards = 1; cards <= job.rules.cards; ++cards) {
    const std::vector<Goal*>& goals = plan.useful(cards);
    groves_[cards].resize(goals.size());
    const auto fill = [&](std::size_t worker, std::size_t number) {
      Grove& grove = groves_[cards][number];
      grove.value = goals[number]->value;
      grove.cards = cards;

      grove.links.reserve(goals[number]->joins.size());
      grove.operands.reserve(goals[number]->joins.size());
      for (const Join& join : goals[number]->joins) {
        const Grove& left = groves_[join.left->cards][join.left->number];
        const Grove& right = groves_[join.right->cards][join.right->number];
        if (left.groups.empty() || right.groups.empty()) continue;
        grove.links.push_back(make_link(job, grove, join.op, left, right));
        grove.operands.emplace_back(&left, &right);
      }
      cards == 1 ? plant_card(job.rules, grove) : growers[worker].grow(grove);
      if (is_cached(job, cards)) grove.solved.resize(grove.groups.size());
    };
    // Nearly all the work is in the two largest sizes.
    const int stage = cards - job.rules.cards + 1;
    run_each(goals.size(), job.threads, fill,
             [&](double done) { job.preparing(std::max(0.0, (stage + done) / 2)); });
    if (cards == job.rules.cards || job.rules.use == Use::any) index_roots(job, plan, cards);
  }
}

void Forest::index_roots(const Job& job, const Plan& plan, int cards) {
  Roots& roots = roots_[cards];
  const std::size_t targets = job.targets.size();
  roots.groves.resize(targets);
  roots.nodes.assign(job.groups.count(cards) * targets, kNoGroup);
  for (std::size_t target = 0; target < targets; ++target) {
    const Goal* goal = plan.find_useful(cards, job.targets[target]);
    if (goal == nullptr) continue;
    const Grove& grove = groves_[cards][goal->number];
    roots.groves[target] = &grove;
    for (std::uint32_t node = 0; node < grove.groups.size(); ++node)
      roots.nodes[grove.groups[node] * targets + target] = node;
  }
}

}  // namespace make24
