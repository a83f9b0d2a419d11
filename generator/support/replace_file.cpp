#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>

#include "support/staged_file.hpp"

namespace make24 {
namespace {

constexpr std::array kEndingSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

std::atomic<const char*> path_to_remove = nullptr;

void remove_and_end(int signal) {
  if (const char* path = path_to_remove.load()) unlink(path);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

// Blocks or unblocks the ending signals for a scope, after which they have nothing to remove.
class SignalScope {
 public:
  explicit SignalScope(int how) {
    sigset_t ending;
    sigemptyset(&ending);
    for (const int signal : kEndingSignals) sigaddset(&ending, signal);
    pthread_sigmask(how, &ending, &before_);
  }
  SignalScope(const SignalScope&) = delete;
  SignalScope& operator=(const SignalScope&) = delete;
  ~SignalScope() {
    pthread_sigmask(SIG_SETMASK, &before_, nullptr);
    path_to_remove = nullptr;
  }

 private:
  sigset_t before_{};
};

}  // namespace

void replace_file(const std::string& destination, const std::function<void(const StagedFile&)>& write) {
  // A signal waits while the file is made, renamed or removed.
  const SignalScope held(SIG_BLOCK);
  StagedFile file(destination);
  path_to_remove = file.path().c_str();
  for (const int signal : kEndingSignals) {
    // A signal that is being ignored, as under nohup, stays so.
    if (std::signal(signal, remove_and_end) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  {
    const SignalScope open(SIG_UNBLOCK);
    write(file);
  }
  file.commit();
}

}  // namespace make24
