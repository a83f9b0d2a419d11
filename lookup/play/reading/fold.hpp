// The one step that turns look-alike characters into ASCII, for hands and answers alike.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace make24 {

// Every suit symbol folds to one of these.
inline constexpr std::string_view kBlackSuit = "♠";
inline constexpr std::string_view kRedSuit = "♥";

// Typed text in lower case, with ASCII for every character that has a plain equivalent and without invisible
// ones. Superscripts become "^(...)". Other characters stay as they are.
class Folded {
 public:
  // `typed` must outlive this object, and be shorter than 4 GiB.
  explicit Folded(std::string_view typed);

  std::string_view text() const { return text_; }
  // What was typed for the bytes of `text()` from `first` up to `last`.
  std::string_view typed(std::size_t first, std::size_t last) const;
  // The same for a part of `text()`.
  std::string_view typed(std::string_view part) const {
    return typed(offset(part), offset(part) + part.size());
  }
  std::size_t offset(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - text_.data());
  }
  // Which typed character, from 1, gave this byte of `text()`. The end is one past the last character.
  int position(std::size_t at) const;

 private:
  void fold_unicode();
  void append(std::string_view folded, std::size_t origin);
  std::size_t origin(std::size_t at) const;

  std::string_view typed_;
  std::string text_;
  std::vector<std::uint32_t> origins_;  // the typed offset of each byte of `text_`; empty for ASCII
};

}  // namespace make24
