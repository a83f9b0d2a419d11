// Errors as values.
#pragma once

#include <string>
#include <utility>
#include <variant>

namespace make24 {

enum class ErrorCode {
  bad_input = 1,     // text or an argument that cannot be read
  outside_rules,     // a hand or target that the table's rules exclude
  unreadable_table,  // missing, empty, foreign, truncated, damaged or of a newer format
  empty_pool,        // no puzzle matches a dealing filter
  too_large,         // past a stated limit, or a number that does not fit in 64 bits
};

// The cause of an ErrorCode::unreadable_table.
enum class TableFault {
  none,
  inaccessible,  // missing, locked, or refused by the system
  foreign,       // not a make24 table
  newer,         // made by a later release
  damaged,       // truncated or changed
};

struct Error {
  ErrorCode code;
  std::string message;  // one sentence for a person; its wording may change
  TableFault fault = TableFault::none;
};

// A value or the reason that there is none. Test it before you use either side.
template <typename T>
class [[nodiscard]] Result {
 public:
  Result(const T& value) : state_(value) {}
  Result(T&& value) : state_(std::move(value)) {}
  Result(const Error& error) : state_(error) {}
  Result(Error&& error) : state_(std::move(error)) {}

  explicit operator bool() const { return state_.index() == 0; }
  T& operator*() & { return std::get<0>(state_); }
  const T& operator*() const& { return std::get<0>(state_); }
  T operator*() && { return std::get<0>(std::move(state_)); }
  T* operator->() { return &std::get<0>(state_); }
  const T* operator->() const { return &std::get<0>(state_); }
  const Error& error() const { return std::get<1>(state_); }

 private:
  std::variant<T, Error> state_;
};

struct Done {};
using Status = Result<Done>;

}  // namespace make24
