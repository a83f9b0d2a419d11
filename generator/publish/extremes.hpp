// The highest and the lowest of some figures, with all that tie for either.
#pragma once

#include <limits>
#include <string>
#include <vector>

namespace make24 {

class Extremes {
 public:
  // `text` is the value as it is shown.
  void add(const std::string& name, double value, const std::string& text);

  // Both are empty if all the figures are equal.
  // "By hand, the highest is 2 (96.6%), and the lowest are 7 and 9 (3.1%). "
  std::string sentence(const std::string& measure) const;
  // "highest", "lowest" or neither.
  std::string mark(double value) const;

 private:
  struct End {
    double value;
    std::string text{};
    std::vector<std::string> names{};

    std::string phrase() const;
  };

  End highest_{-std::numeric_limits<double>::infinity()};
  End lowest_{std::numeric_limits<double>::infinity()};
};

}  // namespace make24
