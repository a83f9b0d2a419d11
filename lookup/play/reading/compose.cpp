#include "play/reading/compose.hpp"

#include <algorithm>
#include <utility>

#include "play/expression/print.hpp"

namespace make24 {
namespace {

using Value = std::optional<Fraction>;

struct Choice {
  std::size_t chosen;  // 0 is the likeliest
  std::size_t count;
};

bool is_division(const Term& term) { return term.kind == Term::Kind::step && term.op == Operator::divide; }

Value spelt_fraction(Value above, const Term& below) {
  const Value value = above && below.kind == Term::Kind::number ? divide(*above, below.value) : std::nullopt;
  return value && !value->is_whole() ? value : std::nullopt;
}

// The value of a term that only spells one, as "8", "-3" and "8/3" do.
Value spelt_value(const Expression& expression, int index, bool may_be_fraction = true) {
  const Term& term = expression[index];
  if (term.kind == Term::Kind::number) return term.value;
  if (term.kind == Term::Kind::negation) {
    const Value value = spelt_value(expression, term.left, may_be_fraction);
    return value ? Value(-*value) : std::nullopt;
  }
  if (!may_be_fraction || !is_division(term)) return std::nullopt;
  return spelt_fraction(spelt_value(expression, term.left, false), expression[term.right]);
}

// The first part of a side that spells a value: any value, or the wanted one. -1 if there is none.
int leading_term(const Expression& side, Value wanted) {
  for (int index = side.terms.back().left; index >= 0; index = side[index].left)
    if (const Value value = spelt_value(side, index); value && (!wanted || value == wanted)) return index;
  return -1;
}

class Composer {
 public:
  Composer(const Rules& rules, const Hand& hand, std::vector<Choice>& choices)
      : rules_(rules), hand_(hand), choices_(choices) {}

  Composed run(const std::vector<Equation>& equations, Answer::Run run) {
    for (std::size_t index = run.stated; index < run.end; ++index) {
      if (index == run.first) results_.clear();
      results_.push_back(result_of(equations[index]));
    }
    extract(results_.back().node, composed_.expression);
    if (results_.size() > 1)
      for (const Outstanding& result : results_) extract(result.node, composed_.all_steps);
    composed_.in_steps = composed_.in_steps || run.end - run.first > 1;
    composed_.effort = nodes_.size();
    return std::move(composed_);
  }

 private:
  struct Node {
    Term term;  // its operands are nodes
    Value value;
    std::size_t numbers;
  };

  // The result of a step that no later one has used yet.
  struct Outstanding {
    int node;
    Value stated;  // what the answer says that it is worth
  };

  // A side of an equation, and how to read it.
  struct Source {
    const Side& side;
    bool claim = false;  // it only says what another side is worth, and so uses no result
    int lead = -1;       // in a running equation, the term that stands for...
    int so_far = -1;     // ...this node
  };

  // Repeats the choices that it was given, and then takes the likeliest.
  std::size_t choose(std::size_t count) {
    if (next_choice_ == choices_.size()) choices_.push_back({0, count});
    return choices_[next_choice_++].chosen;
  }

  Outstanding result_of(const Equation& equation) {
    const Side& main = equation.main();
    const Side* written = &main;
    Outstanding result{build({main}), std::nullopt};
    for (const Side& side : equation.sides) {
      if (&side == &main) continue;
      const Value value = at(result.node).value;
      const Value claimed = at(build({side, true})).value;
      const int lead = value ? running_lead(side.expression, at(result.node), claimed == value) : -1;
      const Value stated = lead < 0 ? claimed : spelt_value(side.expression, lead);
      if (value && stated != value && !composed_.falsehood) {
        const std::string claim = lead < 0 || !stated ? to_string(side.expression) : to_string(*stated);
        composed_.falsehood = {to_string(written->expression), *value, claim};
      }
      result.stated = stated;
      if (lead < 0) continue;
      result = {build({side, false, lead, result.node}), std::nullopt};
      written = &side;
      composed_.in_steps = true;
    }
    return result;
  }

  // In the running equation "9+9 = 18+4 = 22+2", each side starts from the value of the one before. Gives the
  // term that stands for that value, or -1 for a side that claims to be equal.
  int running_lead(const Expression& side, const Node& so_far, bool equal) {
    const auto numbers = std::count_if(side.terms.begin(), side.terms.end(), std::mem_fn(&Term::is_number));
    if (!has_step(side) || (so_far.numbers >= hand_.size() && numbers > 1)) return -1;
    const int lead = leading_term(side, so_far.value);
    if (equal) return lead >= 0 && choose(2) == 1 ? lead : -1;  // "4*6 = 24*1" may be either
    return lead >= 0 || spelt_value(side, side.root()) ? lead : leading_term(side, std::nullopt);
  }

  int build(const Source& source) { return build(source, source.side.expression.root()); }

  int build(const Source& source, int index) {
    const Expression& side = source.side.expression;
    Term term = side[index];
    if (index == source.lead) return source.so_far;
    if (std::find(source.side.aces.begin(), source.side.aces.end(), index) != source.side.aces.end()) {
      const std::vector<int> values = readings(rules_, 1);
      term.value = values[choose(values.size())];
      return add(term);
    }
    const bool holds_lead = source.lead >= 0 && starts_side(side, index);
    if (!source.claim && index != side.root() && !holds_lead)
      if (const int result = take_result(spelt_value(side, index)); result >= 0) return result;
    if (const int node = with_bare_fraction(source, term); node >= 0) return node;
    if (term.left >= 0) term.left = build(source, term.left);
    if (term.right >= 0) term.right = build(source, term.right);
    return add(term);
  }

  static bool starts_side(const Expression& side, int index) {
    while (side[index].left >= 0) index = side[index].left;
    return index == 0;
  }

  // People leave the brackets off a fraction that they have just worked out: "5*24/5", "8 ÷ 1/3".
  int with_bare_fraction(const Source& source, const Term& division) {
    const Expression& side = source.side.expression;
    if (!is_division(division)) return -1;
    Term step = side[division.left];
    if (step.kind != Term::Kind::step || row_of(step.op).chain != Chain::product ||
        division.left == source.lead)
      return -1;
    const Value fraction = spelt_fraction(spelt_value(side, step.right, false), side[division.right]);
    if (!fraction) return -1;
    const bool restated = source.claim && step.op == Operator::divide && choose(2) == 1;
    step.right = restated       ? add({Term::Kind::number, Operator::add, -1, -1, *fraction})
                 : source.claim ? -1
                                : take_result(fraction);
    if (step.right < 0) return -1;
    step.left = build(source, step.left);
    return add(step);
  }

  // Chooses among the results with this value, the latest first, and lastly none of them: -1.
  int take_result(Value value) {
    const auto fits = [&](const Outstanding& result) {
      return value && (at(result.node).value == value || result.stated == value);
    };
    std::size_t skipped =
        choose(static_cast<std::size_t>(std::count_if(results_.begin(), results_.end(), fits)) + 1);
    for (auto result = results_.end(); result != results_.begin();) {
      if (!fits(*--result) || skipped-- > 0) continue;
      const int node = result->node;
      results_.erase(result);
      return node;
    }
    return -1;
  }

  int add(const Term& term) {
    Node node{term, term.value, 1};
    if (term.left >= 0) {
      const Node& left = at(term.left);
      const Node right = term.right >= 0 ? at(term.right) : Node{{}, 0, 0};
      node.numbers = left.numbers + right.numbers;
      node.value.reset();
      if (left.value && right.value) {
        const Outcome outcome = term.kind == Term::Kind::negation ? Outcome{-*left.value}
                                                                  : apply(term.op, *left.value, *right.value);
        if (outcome) node.value = outcome.value;
      }
    }
    nodes_.push_back(node);
    return static_cast<int>(nodes_.size()) - 1;
  }

  int extract(int node, Expression& into) {
    Term term = at(node).term;
    if (term.left >= 0) term.left = extract(term.left, into);
    if (term.right >= 0) term.right = extract(term.right, into);
    if (term.kind == Term::Kind::step || term.kind == Term::Kind::unary) {
      composed_.left_to_right = composed_.left_to_right && node > last_extracted_;
      last_extracted_ = node;
    }
    into.terms.push_back(term);
    return into.root();
  }

  const Node& at(int node) const { return nodes_[static_cast<std::size_t>(node)]; }

  const Rules& rules_;
  const Hand& hand_;
  std::vector<Choice>& choices_;
  std::size_t next_choice_ = 0;
  std::vector<Node> nodes_;
  std::vector<Outstanding> results_;
  Composed composed_;
  int last_extracted_ = -1;
};

}  // namespace

void compose(const Answer& answer, Answer::Run run, const Rules& rules, const Hand& hand,
             const std::function<bool(Composed)>& visit) {
  // The choices advance as an odometer does.
  for (std::vector<Choice> choices; visit(Composer(rules, hand, choices).run(answer.equations, run));) {
    while (!choices.empty() && ++choices.back().chosen == choices.back().count) choices.pop_back();
    if (choices.empty()) return;
  }
}

}  // namespace make24
