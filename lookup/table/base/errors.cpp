#include "table/base/errors.hpp"

namespace make24 {

Error bad_input(std::string_view message) { return {ErrorCode::bad_input, std::string(message)}; }
Error outside_rules(std::string_view message) { return {ErrorCode::outside_rules, std::string(message)}; }
Error too_large(std::string_view message) { return {ErrorCode::too_large, std::string(message)}; }

}  // namespace make24
