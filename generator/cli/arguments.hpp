// A command's flags and words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace make24::cli {

struct Flag {
  std::string name;   // without the dashes; "output,o" also gives -o
  std::string value;  // such as FILE; empty for a switch
  std::string help;
  bool is_rule = false;  // the help lists these in a group of their own
  bool repeats = false;  // may be given several times, with different values

  std::string long_name() const { return name.substr(0, name.find(',')); }
  // "-o", if it has one.
  std::optional<std::string> short_form() const {
    return name == long_name() ? std::nullopt : std::optional("-" + name.substr(name.size() - 1));
  }
  // "-o, --output".
  std::string spellings() const { return (short_form() ? *short_form() + ", --" : "--") + long_name(); }
};

// Joins lists of flags. Of two with one name, the first counts.
std::vector<Flag> flags(std::initializer_list<std::vector<Flag>> lists);

// As one word for a shell, in a command that the user is shown.
std::string shell_word(const std::string& word);

class Arguments {
 public:
  // Throws, with a suggestion for a mistyped flag. A word may start with a minus sign, or be empty.
  Arguments(std::vector<Flag> known, const std::vector<std::string>& tokens);

  const std::vector<std::string>& words() const { return words_; }
  // The words, joined by spaces.
  std::string sentence() const;
  // All that was typed, ready for a shell, with a space before each token.
  const std::string& line() const { return line_; }

  bool has(const std::string& flag) const { return values_.contains(flag); }
  std::optional<std::string> text(const std::string& flag) const;
  // Every value of a flag that repeats.
  std::vector<std::string> texts(const std::string& flag) const;
  // Throws Failure unless the flag is absent or a whole number within the bounds.
  std::optional<std::int64_t> number(const std::string& flag, std::int64_t least, std::int64_t most) const;
  // The place of the value among those that the flag declares, such as "first|last". Throws Failure for
  // another.
  std::optional<std::size_t> choice(const std::string& flag) const;
  // Throws Failure if both are given.
  void exclude(const std::string& flag, const std::string& other) const;

  // A copy in which the flag has these values; with none, it is absent.
  Arguments with(const std::string& flag, std::vector<std::string> values) const;
  // Makes one of the words the value of a flag. Throws Failure if the flag is given already.
  void take_word_as(std::size_t position, const std::string& flag);

 private:
  std::vector<Flag> known_;
  std::string line_;
  std::vector<std::string> words_;
  std::map<std::string, std::vector<std::string>> values_;
};

}  // namespace make24::cli
