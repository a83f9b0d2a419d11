#include "cli/output_file.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>

namespace make24::cli {
namespace {

constexpr std::array kEndingSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

std::atomic<const char*> path_to_remove = nullptr;

void remove_and_end(int signal) {
  if (const char* path = path_to_remove.load()) unlink(path);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

// Makes a signal wait while the file and `path_to_remove` disagree.
class HeldSignals {
 public:
  HeldSignals() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : kEndingSignals) sigaddset(&held, signal);
    pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

}  // namespace

OutputFile::OutputFile(const std::string& destination) {
  const HeldSignals held;
  path_to_remove = staged_.emplace(destination).path().c_str();
  for (const int signal : kEndingSignals) {
    // A signal that is being ignored, as under nohup, stays so.
    if (std::signal(signal, remove_and_end) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

OutputFile::~OutputFile() {
  const HeldSignals held;
  path_to_remove = nullptr;
  staged_.reset();
}

void OutputFile::commit() {
  const HeldSignals held;
  staged_->commit();
  path_to_remove = nullptr;
}

}  // namespace make24::cli
