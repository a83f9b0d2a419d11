#include "support/staged_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "support/failure.hpp"

namespace make24 {
namespace {

namespace fs = std::filesystem;

// As many processes may write one destination at once.
constexpr int kSlots = 32;

std::string last_error() { return std::generic_category().message(errno); }

bool still_named(int descriptor, const std::string& path) {
  struct stat held {};
  struct stat named {};
  return fstat(descriptor, &held) == 0 && lstat(path.c_str(), &named) == 0 && held.st_dev == named.st_dev &&
         held.st_ino == named.st_ino;
}

void remove_if_abandoned(const std::string& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return;
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 && still_named(descriptor, path)) unlink(path.c_str());
  close(descriptor);
}

// A link stays a link: the file that it leads to is replaced, or made.
fs::path follow_links(fs::path path) {
  std::error_code error;
  for (int links = 0; links < 40 && fs::is_symlink(path, error); ++links)
    path = path.parent_path() / fs::read_symlink(path, error);
  return fs::absolute(path, error);
}

}  // namespace

StagedFile::StagedFile(const std::string& destination)
    : name_(destination), destination_(follow_links(destination)) {
  struct stat existing {};
  const bool exists = stat(destination.c_str(), &existing) == 0;
  if (exists && !S_ISREG(existing.st_mode))
    fail(S_ISDIR(existing.st_mode) ? "it is a folder" : "it is not a regular file");
  if (!exists && errno != ENOENT) fail(last_error());
  if (!destination_.has_filename()) fail("that is not a file name");

  constexpr std::size_t kLongestStem = 200;
  const std::string stem = destination_.parent_path() /
                           ("." + destination_.filename().string().substr(0, kLongestStem) + ".partial");
  for (int slot = 0; slot < kSlots; ++slot) remove_if_abandoned(stem + std::to_string(slot));
  for (int slot = 0; slot < kSlots && descriptor_ < 0; ++slot) {
    path_ = stem + std::to_string(slot);
    descriptor_ = open(path_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0 && errno == ENOENT) fail("its folder does not exist");
    if (descriptor_ < 0 && errno != EEXIST) fail(last_error());
    if (descriptor_ < 0) continue;
    // Until it is locked, another process may take it for abandoned. A file system without locks is no
    // obstacle.
    flock(descriptor_, LOCK_EX);
    if (!still_named(descriptor_, path_)) close(std::exchange(descriptor_, -1));
  }
  if (descriptor_ < 0) fail("too many other processes are writing it");
}

StagedFile::~StagedFile() {
  if (!committed_) unlink(path_.c_str());
  close(descriptor_);
}

void StagedFile::commit() {
  struct stat existing {};
  if (stat(destination_.c_str(), &existing) == 0) fchmod(descriptor_, existing.st_mode & 0777);
  if (fsync(descriptor_) != 0 || rename(path_.c_str(), destination_.c_str()) != 0) fail(last_error());
  committed_ = true;
  // Some file systems cannot sync a folder. Either file is whole, whichever a power cut then leaves.
  if (const int folder = open(destination_.parent_path().c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
    fsync(folder);
    close(folder);
  }
}

void StagedFile::fail(const std::string& cause) const {
  throw Failure("cannot write '" + name_ + "': " + cause);
}

}  // namespace make24
