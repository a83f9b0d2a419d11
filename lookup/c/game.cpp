// The C interface: checking, hints, steps and dealing.
#include <cstring>

#include "c/handles.hpp"

using namespace make24;
using namespace make24::c;

struct make24_verdict {
  Verdict verdict;
  std::string value;
};

struct make24_step {
  std::string text;
  std::string equation;
  std::string left;
  std::string sign;
  std::string right;
  std::string result;
};

struct make24_hint {
  Hint hint;
  make24_step step;
};

struct make24_steps {
  std::vector<make24_step> steps;
};

struct make24_deal_options {
  DealOptions options;
};

struct make24_dealer {
  Table table;
  Dealer dealer;
};

namespace {

Result<Notation> notation_of(int notation) {
  if (notation == MAKE24_ASCII) return Notation::ascii;
  if (notation == MAKE24_UNICODE) return Notation::unicode;
  if (notation == MAKE24_LATEX) return Notation::latex;
  return Error{ErrorCode::bad_input, "unknown notation: " + std::to_string(notation)};
}

make24_step step_of(const Step& step, Notation notation) {
  return {to_string(step, notation),       to_equation(step, notation), to_string(step.left),
          std::string(1, symbol(step.op)), to_string(step.right),       to_string(step.result)};
}

const char* text_of(const make24_step* step, std::string make24_step::*member) {
  return step != nullptr ? (step->*member).c_str() : nullptr;
}

}  // namespace

make24_status make24_check(const make24_table* table, const int* cards, size_t count, int target,
                           const char* answer, make24_verdict** verdict, make24_error** error) {
  return produce(verdict, error, [&]() -> Result<make24_verdict*> {
    if (table == nullptr) return missing("table");
    if (answer == nullptr) return missing("answer");
    const auto hand = hand_of(cards, count);
    if (!hand) return hand.error();
    auto checked = check(table->table, *hand, target, answer);
    if (!checked) return checked.error();
    std::string value = checked->value ? to_string(*checked->value) : "";
    return new make24_verdict{std::move(*checked), std::move(value)};
  });
}

void make24_verdict_free(make24_verdict* verdict) { delete verdict; }

int make24_verdict_correct(const make24_verdict* verdict) {
  return verdict != nullptr && verdict->verdict.correct ? 1 : 0;
}

// The names of reasons are string literals, so they end in a zero byte.
const char* make24_verdict_reason(const make24_verdict* verdict) {
  return verdict != nullptr ? to_string(verdict->verdict.reason).data() : nullptr;
}

const char* make24_verdict_message(const make24_verdict* verdict) {
  return verdict != nullptr ? verdict->verdict.message.c_str() : nullptr;
}

int make24_verdict_rank(const make24_verdict* verdict) {
  return verdict != nullptr ? verdict->verdict.rank.value_or(MAKE24_UNKNOWN) : MAKE24_UNKNOWN;
}

const char* make24_verdict_value(const make24_verdict* verdict) {
  return verdict != nullptr && verdict->verdict.value ? verdict->value.c_str() : nullptr;
}

int make24_verdict_position(const make24_verdict* verdict) {
  return verdict != nullptr ? verdict->verdict.position.value_or(MAKE24_UNKNOWN) : MAKE24_UNKNOWN;
}

make24_status make24_find_hint(const make24_table* table, const char* values, int target, int notation,
                               make24_hint** hint, make24_error** error) {
  return produce(hint, error, [&]() -> Result<make24_hint*> {
    if (table == nullptr) return missing("table");
    if (values == nullptr) return missing("values");
    const auto style = notation_of(notation);
    if (!style) return style.error();
    const auto remaining = parse_values(values, table->table.rules());
    if (!remaining) return remaining.error();
    const auto found = make24::hint(table->table, *remaining, target);
    if (!found) return found.error();
    return new make24_hint{*found, found->step ? step_of(*found->step, *style) : make24_step{}};
  });
}

void make24_hint_free(make24_hint* hint) { delete hint; }

int make24_hint_solvable(const make24_hint* hint) { return hint != nullptr && hint->hint.solvable ? 1 : 0; }

const make24_step* make24_hint_step(const make24_hint* hint) {
  return hint != nullptr && hint->hint.step ? &hint->step : nullptr;
}

int make24_hint_left_index(const make24_hint* hint) {
  return make24_hint_step(hint) != nullptr ? static_cast<int>(hint->hint.left_index) : MAKE24_UNKNOWN;
}

int make24_hint_right_index(const make24_hint* hint) {
  return make24_hint_step(hint) != nullptr ? static_cast<int>(hint->hint.right_index) : MAKE24_UNKNOWN;
}

make24_status make24_list_steps(const char* solution, int notation, make24_steps** steps,
                                make24_error** error) {
  return produce(steps, error, [&]() -> Result<make24_steps*> {
    if (solution == nullptr) return missing("solution");
    const auto style = notation_of(notation);
    if (!style) return style.error();
    const auto found = make24::steps(solution);
    if (!found) return found.error();
    std::vector<make24_step> list;
    for (const Step& step : *found) list.push_back(step_of(step, *style));
    return new make24_steps{std::move(list)};
  });
}

void make24_steps_free(make24_steps* steps) { delete steps; }

size_t make24_steps_count(const make24_steps* steps) { return steps != nullptr ? steps->steps.size() : 0; }

const make24_step* make24_steps_at(const make24_steps* steps, size_t index) {
  return index < make24_steps_count(steps) ? &steps->steps[index] : nullptr;
}

const char* make24_step_text(const make24_step* step) { return text_of(step, &make24_step::text); }
const char* make24_step_equation(const make24_step* step) { return text_of(step, &make24_step::equation); }
const char* make24_step_left(const make24_step* step) { return text_of(step, &make24_step::left); }
const char* make24_step_operator(const make24_step* step) { return text_of(step, &make24_step::sign); }
const char* make24_step_right(const make24_step* step) { return text_of(step, &make24_step::right); }
const char* make24_step_result(const make24_step* step) { return text_of(step, &make24_step::result); }

make24_status make24_reprint(const char* solution, int notation, char** text, make24_error** error) {
  return produce(text, error, [&]() -> Result<char*> {
    if (solution == nullptr) return missing("solution");
    const auto style = notation_of(notation);
    if (!style) return style.error();
    const auto printed = reprint(solution, *style);
    if (!printed) return printed.error();
    char* const copy = new char[printed->size() + 1];
    std::memcpy(copy, printed->c_str(), printed->size() + 1);
    return copy;
  });
}

// NOLINTNEXTLINE(readability-non-const-parameter): the caller gives up the text.
void make24_text_free(char* text) { delete[] text; }

make24_status make24_deal_options_new(make24_deal_options** options, make24_error** error) {
  return produce(options, error, []() -> Result<make24_deal_options*> { return new make24_deal_options; });
}

void make24_deal_options_free(make24_deal_options* options) { delete options; }

make24_status make24_deal_options_set(make24_deal_options* options, const char* key, const char* value,
                                      make24_error** error) {
  return guard(error, [&]() -> Status {
    if (options == nullptr) return missing("options");
    if (key == nullptr) return missing("key");
    if (value == nullptr) return missing("value");
    return set_option(options->options, key, value);
  });
}

make24_status make24_dealer_new(const make24_table* table, const make24_deal_options* options,
                                make24_dealer** dealer, make24_error** error) {
  return produce(dealer, error, [&]() -> Result<make24_dealer*> {
    if (table == nullptr) return missing("table");
    auto made = Dealer::create(table->table, options != nullptr ? options->options : DealOptions{});
    if (!made) return made.error();
    return new make24_dealer{table->table, std::move(*made)};
  });
}

void make24_dealer_free(make24_dealer* dealer) { delete dealer; }

make24_status make24_deal(make24_dealer* dealer, make24_puzzle** puzzle, make24_error** error) {
  return produce(puzzle, error, [&]() -> Result<make24_puzzle*> {
    if (dealer == nullptr) return missing("dealer");
    return handle_of(dealer->dealer.next(), dealer->table.rules());
  });
}
