// The output of `make24 stats --json`.
#pragma once

#include <nlohmann/json.hpp>

#include "stats/statistics.hpp"

namespace make24 {

// Its keys are the names of the views' columns.
nlohmann::ordered_json json_of(const Statistics& statistics);

}  // namespace make24
