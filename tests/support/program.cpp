#include "support/program.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>
#include <utility>

namespace test {

Process::Process(std::vector<std::string> command, const std::string& input,
                 const std::function<void()>& prepare) {
  const std::vector<std::string> streams{write_file(streams_ / "in", input), write_file(streams_ / "out", ""),
                                         write_file(streams_ / "err", "")};
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  start_ = std::chrono::steady_clock::now();
  id_ = fork();
  if (id_ < 0) throw std::runtime_error("cannot start " + command.front());
  if (id_ > 0) return;
  for (int stream = 0; stream < 3; ++stream) dup2(open(streams[stream].c_str(), O_RDWR | O_CLOEXEC), stream);
  // A shell ignores it in background jobs, and children inherit that.
  std::signal(SIGINT, SIG_DFL);
  if (prepare) prepare();
  execvp(words.front(), words.data());
  _exit(127);
}

Process::~Process() {
  if (id_ <= 0) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

Finished Process::wait() {
  int status = 0;
  rusage used{};
  wait4(std::exchange(id_, 0), &status, 0, &used);
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  const Usage usage{seconds(used.ru_utime) + seconds(used.ru_stime),
                    std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count(),
                    static_cast<double>(used.ru_maxrss) / 1024};
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(streams_ / "out"),
          read_file(streams_ / "err"), usage};
}

Finished run(std::vector<std::string> arguments, const std::string& input,
             const std::function<void()>& prepare) {
  arguments.insert(arguments.begin(), MAKE24_PROGRAM);
  return Process(std::move(arguments), input, prepare).wait();
}

}  // namespace test
