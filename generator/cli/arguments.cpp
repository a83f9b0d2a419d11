#include "cli/arguments.hpp"

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <utility>

#include "support/failure.hpp"
#include "table/base/text.hpp"
#include "table/rules/rule_values.hpp"

namespace make24::cli {
namespace {

namespace po = boost::program_options;

// "-3", "-1+5*5*1", "-(1-5)*6" and "-K" are words, not flags.
std::vector<po::option> take_word(std::vector<std::string>& tokens) {
  const std::string token = tokens.front();
  const std::size_t start = token.find_first_not_of('-');
  if (token == "--" || start == 0) return {};
  if (start <= 2 && is_alpha(token[start])) {
    const bool card = std::string_view("ajqkt").find(lower(token[start])) != std::string_view::npos;
    if (!card || is_alpha(token[start + 1])) return {};
  }
  tokens.erase(tokens.begin());
  po::option word;
  word.value = word.original_tokens = {token};
  return {word};
}

[[noreturn]] void refuse_flag(const std::string& token, const std::vector<Flag>& known) {
  const std::string typed = token.substr(0, token.find('='));
  std::vector<std::string> names;
  names.reserve(known.size());
  for (const Flag& flag : known) names.push_back("--" + flag.long_name());
  throw Failure("unknown flag " + quote(typed) + suggestion(typed, names));
}

}  // namespace

std::vector<Flag> flags(std::initializer_list<std::vector<Flag>> lists) {
  std::vector<Flag> joined;
  for (const std::vector<Flag>& list : lists)
    for (const Flag& flag : list)
      if (std::ranges::count(joined, flag.name, &Flag::name) == 0) joined.push_back(flag);
  return joined;
}

std::string shell_word(const std::string& word) {
  const auto is_plain = [](char c) {
    return is_alpha(c) || is_digit(c) || std::string_view("+,-./:_").find(c) != std::string_view::npos;
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_plain)) return word;
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "'";
}

Arguments::Arguments(std::vector<Flag> known, const std::vector<std::string>& tokens)
    : known_(std::move(known)) {
  for (const std::string& token : tokens) line_ += " " + shell_word(token);
  po::options_description options;
  for (const Flag& flag : known_)
    options.add_options()(flag.name.c_str(), flag.value.empty() ? po::value<std::string>()->zero_tokens()
                                                                : po::value<std::string>());
  // No abbreviations: a flag added later would change what one means.
  const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing &
                    ~po::command_line_style::allow_sticky;
  // Boost takes an empty value for an abbreviation of every flag, so it travels as a byte that no argument
  // can hold.
  const std::string empty(1, '\0');
  std::vector<std::string> marked = tokens;
  std::replace(marked.begin(), marked.end(), std::string(), empty);
  po::command_line_parser parser(marked);
  parser.options(options).style(style).extra_style_parser(take_word).allow_unregistered();
  for (const po::option& option : parser.run().options) {
    if (option.unregistered) refuse_flag(option.original_tokens.front(), known_);
    const std::string value =
        option.value.empty() || option.value.front() == empty ? "" : option.value.front();
    if (option.string_key.empty()) {
      words_.push_back(value);
    } else if (value.starts_with("--") && option.original_tokens.size() > 1) {
      throw Failure("--" + option.string_key + " needs a value, but is followed by " + quote(value));
    } else if (auto& given = values_[option.string_key]; std::ranges::count(given, value) == 0) {
      given.push_back(value);
    }
  }
  for (const Flag& flag : known_)
    if (!flag.repeats && texts(flag.long_name()).size() > 1)
      throw Failure("--" + flag.long_name() + " is given twice");
}

std::string Arguments::sentence() const {
  std::string joined;
  for (const std::string& word : words_) joined.append(joined.empty() ? "" : " ").append(word);
  return joined;
}

std::optional<std::string> Arguments::text(const std::string& flag) const {
  return has(flag) ? std::optional(values_.at(flag).front()) : std::nullopt;
}

std::vector<std::string> Arguments::texts(const std::string& flag) const {
  return has(flag) ? values_.at(flag) : std::vector<std::string>();
}

std::optional<std::int64_t> Arguments::number(const std::string& flag, std::int64_t least,
                                              std::int64_t most) const {
  if (!has(flag)) return std::nullopt;
  const std::string& typed = values_.at(flag).front();
  if (const Result<std::int64_t> value = read_number(typed, least, most)) return *value;
  throw Failure("--" + flag + " needs a whole number from " + std::to_string(least) + " to " +
                std::to_string(most) + ", not " + quote(typed));
}

std::optional<std::size_t> Arguments::choice(const std::string& flag) const {
  if (!has(flag)) return std::nullopt;
  const std::string& choices = std::ranges::find(known_, flag, &Flag::name)->value;
  const Result<std::size_t> place = read_choice(lower(*text(flag)), choices);
  if (place) return *place;
  const std::vector<std::string_view> names = split(choices, '|');
  throw Failure("--" + flag + ": " + place.error().message +
                suggestion(*text(flag), {names.begin(), names.end()}));
}

void Arguments::exclude(const std::string& flag, const std::string& other) const {
  if (has(flag) && has(other)) throw Failure("--" + flag + " and --" + other + " cannot be used together");
}

void Arguments::take_word_as(std::size_t position, const std::string& flag) {
  if (has(flag)) throw Failure("--" + flag + " is given, so " + quote(words_[position]) + " is one too many");
  values_[flag] = {words_[position]};
  words_.erase(words_.begin() + static_cast<std::ptrdiff_t>(position));
}

Arguments Arguments::with(const std::string& flag, std::vector<std::string> values) const {
  Arguments changed = *this;
  changed.values_.erase(flag);
  if (!values.empty()) changed.values_[flag] = std::move(values);
  return changed;
}

}  // namespace make24::cli
