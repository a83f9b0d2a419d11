// Running programs as a user would.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace test {

struct Usage {
  double cpu_seconds;
  double wall_seconds;
  double peak_mib;
};

struct Finished {
  int status;  // 128 + the signal, if one ended it
  std::string out;
  std::string err;
  Usage usage;
};

class Process {
 public:
  // `prepare` runs in the child, to set limits.
  explicit Process(std::vector<std::string> command, const std::string& input = "",
                   const std::function<void()>& prepare = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  Finished wait();

 private:
  Folder streams_;
  pid_t id_;
  std::chrono::steady_clock::time_point start_;
};

// Runs the make24 program.
Finished run(std::vector<std::string> arguments, const std::string& input = "",
             const std::function<void()>& prepare = {});

}  // namespace test
