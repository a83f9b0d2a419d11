#include "support/workers.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace make24 {

void run_in_order(std::size_t tasks, int threads, std::size_t window,
                  const std::function<void(std::size_t, std::size_t)>& work,
                  const std::function<void(std::size_t)>& finish) {
  std::mutex mutex;
  std::condition_variable changed;
  std::vector<bool> worked(tasks);
  std::size_t started = 0;
  std::size_t finished = 0;
  std::exception_ptr failure;

  const auto fail = [&] {
    const std::lock_guard lock(mutex);
    if (!failure) failure = std::current_exception();
    changed.notify_all();
  };
  const auto serve = [&](std::size_t worker) {
    const bool caller = worker == 0;
    try {
      std::unique_lock lock(mutex);
      while (!failure && (caller ? finished : started) < tasks) {
        if (caller && worked[finished]) {
          lock.unlock();
          finish(finished);
          lock.lock();
          ++finished;
        } else if (started < tasks && started - finished < window) {
          const std::size_t task = started++;
          lock.unlock();
          work(worker, task);
          lock.lock();
          worked[task] = true;
        } else {
          changed.wait(lock);
          continue;
        }
        changed.notify_all();
      }
    } catch (...) {
      fail();
    }
  };

  std::vector<std::thread> others;
  try {
    while (others.size() + 1 < std::min(tasks, static_cast<std::size_t>(threads)))
      others.emplace_back(serve, others.size() + 1);
  } catch (...) {
    fail();
  }
  serve(0);
  for (std::thread& thread : others) thread.join();
  if (failure) std::rethrow_exception(failure);
}

void run_each(std::size_t tasks, int threads, const std::function<void(std::size_t, std::size_t)>& work,
              const std::function<void(double)>& progress) {
  // Dealing the tasks out in turn spreads the large ones, which tend to be neighbours.
  const std::size_t piles = std::min<std::size_t>(tasks, 128);
  run_in_order(
      piles, threads, piles,
      [&](std::size_t worker, std::size_t pile) {
        for (std::size_t task = pile; task < tasks; task += piles) work(worker, task);
      },
      [&](std::size_t pile) { progress(static_cast<double>(pile + 1) / static_cast<double>(piles)); });
}

}  // namespace make24
