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

po::options_description declare(const std::vector<Flag>& flags) {
  po::options_description options;
  for (const Flag& flag : flags) {
    if (flag.value.empty()) {
      options.add_options()(flag.name.c_str(), "");
    } else {
      options.add_options()(flag.name.c_str(), po::value<std::string>());
    }
  }
  return options;
}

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
  for (const std::vector<Flag>& list : lists) joined.insert(joined.end(), list.begin(), list.end());
  return joined;
}

Arguments::Arguments(const std::vector<Flag>& known, const std::vector<std::string>& tokens) {
  const po::options_description options = declare(known);
  // No abbreviations: a flag added later would change what one means.
  const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing &
                    ~po::command_line_style::allow_sticky;
  // Boost takes an empty value for an abbreviation of every flag, so it travels as a byte that no argument
  // can hold.
  const std::string empty(1, '\0');
  std::vector<std::string> marked = tokens;
  std::replace(marked.begin(), marked.end(), std::string(), empty);
  try {
    for (const po::option& option : po::command_line_parser(marked)
                                        .options(options)
                                        .style(style)
                                        .extra_style_parser(take_word)
                                        .allow_unregistered()
                                        .run()
                                        .options) {
      if (option.unregistered) refuse_flag(option.original_tokens.front(), known);
      const std::string value =
          option.value.empty() || option.value.front() == empty ? "" : option.value.front();
      if (option.string_key.empty()) {
        words_.push_back(value);
      } else if (value.starts_with("--") && option.original_tokens.size() > 1) {
        throw Failure("--" + option.string_key + " needs a value, but is followed by " + quote(value));
      } else if (auto& given = values_[option.string_key];
                 std::find(given.begin(), given.end(), value) == given.end()) {
        given.push_back(value);
      }
    }
  } catch (const po::error& error) {
    throw Failure(error.what());
  }
  for (const Flag& flag : known)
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
