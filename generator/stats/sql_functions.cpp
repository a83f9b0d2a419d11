#include <algorithm>
#include <cmath>
#include <memory>
#include <new>
#include <numeric>
#include <optional>
#include <vector>

#include "stats/query.hpp"
#include "support/figures.hpp"
#include "table/base/text.hpp"

namespace make24 {
namespace {

using Sample = std::vector<double>;

std::optional<double> median(Sample& sample) {
  const auto middle = sample.begin() + std::ssize(sample) / 2;
  std::nth_element(sample.begin(), middle, sample.end());
  return sample.size() % 2 == 1 ? *middle : std::midpoint(*std::max_element(sample.begin(), middle), *middle);
}

// Of a sample, as in spreadsheets and pandas: it divides by n - 1.
std::optional<double> stdev(Sample& sample) {
  if (sample.size() < 2) return std::nullopt;
  const auto count = static_cast<double>(sample.size());
  const double mean = std::accumulate(sample.begin(), sample.end(), 0.0) / count;
  double squares = 0;
  for (const double value : sample) squares += (value - mean) * (value - mean);
  return std::sqrt(squares / (count - 1));
}

// SQLite keeps a pointer to the group's sample, null at first. `summarise` deletes the sample.
Sample** sample_of(sqlite3_context* call) {
  return static_cast<Sample**>(sqlite3_aggregate_context(call, sizeof(void*)));
}

void collect(sqlite3_context* call, int /*count*/, sqlite3_value** values) try {
  const int type = sqlite3_value_numeric_type(values[0]);
  if (type == SQLITE_NULL) return;
  // SQLite's own avg() takes the fraction '1/3' for 1, and says nothing.
  if (type != SQLITE_INTEGER && type != SQLITE_FLOAT)
    return sqlite3_result_error(
        call, ("median and stdev need numbers, not " + quote(text_of(values[0]))).c_str(), -1);
  Sample** sample = sample_of(call);
  if (sample == nullptr) return sqlite3_result_error_nomem(call);
  if (*sample == nullptr) *sample = new Sample;
  (*sample)->push_back(sqlite3_value_double(values[0]));
} catch (const std::bad_alloc&) {
  sqlite3_result_error_nomem(call);
}

template <auto figure_of>
void summarise(sqlite3_context* call) {
  Sample** kept = sample_of(call);
  const std::unique_ptr<Sample> sample(kept == nullptr ? nullptr : *kept);
  if (!sample || sample->empty()) return;
  if (const std::optional<double> figure = figure_of(*sample)) sqlite3_result_double(call, *figure);
}

int collate(void* /*unused*/, int left_size, const void* left, int right_size, const void* right) {
  return compare_numerically({static_cast<const char*>(left), static_cast<std::size_t>(left_size)},
                             {static_cast<const char*>(right), static_cast<std::size_t>(right_size)});
}

}  // namespace

void add_sql_functions(sqlite3* connection) {
  sqlite3_create_function(connection, "median", 1, SQLITE_UTF8, nullptr, nullptr, collect, summarise<median>);
  sqlite3_create_function(connection, "stdev", 1, SQLITE_UTF8, nullptr, nullptr, collect, summarise<stdev>);
  sqlite3_create_collation(connection, "numeric", SQLITE_UTF8, nullptr, collate);
}

}  // namespace make24
