#pragma once

#include <cstddef>
#include <functional>

namespace make24 {

// Runs `work(worker, task)` for every task on `threads` threads, the caller's among them, and `finish(task)`
// on the caller's thread in order. At most `window` tasks are started and not yet finished. An exception from
// either stops the rest and is thrown again here.
void run_in_order(std::size_t tasks, int threads, std::size_t window,
                  const std::function<void(std::size_t, std::size_t)>& work,
                  const std::function<void(std::size_t)>& finish);

// The same for many small tasks whose order does not matter. `progress` gets the share that is done.
void run_each(std::size_t tasks, int threads, const std::function<void(std::size_t, std::size_t)>& work,
              const std::function<void(double)>& progress);

}  // namespace make24
