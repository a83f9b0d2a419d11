#include "support/staged_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <limits>
#include <system_error>
#include <utility>

#include "support/failure.hpp"
#include "table/base/text.hpp"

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

enum class Wait { no, yes };

// Marks a staged file as in use. The lock is on one byte far past the end, since on SMB a lock on the
// contents, such as flock's, stops this process too from writing through another descriptor.
bool lock(int descriptor, Wait wait) {
  struct flock range {};
  range.l_type = F_WRLCK;
  range.l_whence = SEEK_SET;
  range.l_start = std::numeric_limits<off_t>::max() / 2;
  range.l_len = 1;
#ifdef F_OFD_SETLK
  return fcntl(descriptor, wait == Wait::yes ? F_OFD_SETLKW : F_OFD_SETLK, &range) == 0;
#else
  // This older kind ends when the process closes any descriptor of the file, so `sync` takes it again.
  return fcntl(descriptor, wait == Wait::yes ? F_SETLKW : F_SETLK, &range) == 0;
#endif
}

void remove_if_abandoned(const std::string& path) {
  // The lock needs a descriptor that may write.
  const int descriptor = open(path.c_str(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return;
  if (lock(descriptor, Wait::no) && still_named(descriptor, path)) unlink(path.c_str());
  close(descriptor);
}

bool is_in_descriptor_folder(const fs::path& path) {
  std::error_code error;
  return fs::equivalent(fs::absolute(path, error).parent_path(), "/dev/fd", error);
}

// A link stays a link: the file that it leads to is replaced, or made.
fs::path follow_links(fs::path path) {
  std::error_code error;
  for (int links = 0; links < 40 && !is_in_descriptor_folder(path) && fs::is_symlink(path, error); ++links)
    path = path.parent_path() / fs::read_symlink(path, error);
  return fs::absolute(path, error);
}

}  // namespace

std::optional<int> descriptor_named(const std::string& path) {
  const fs::path followed = follow_links(path);
  const std::optional<std::int64_t> number = parse_digits(followed.filename().string());
  if (!number || *number > std::numeric_limits<int>::max() || !is_in_descriptor_folder(followed))
    return std::nullopt;
  return static_cast<int>(*number);
}

StagedFile::StagedFile(const std::string& destination)
    : name_(destination), destination_(follow_links(destination)) {
  if (descriptor_named(destination)) fail("it is an open stream, not a file that can be replaced");
  struct stat existing {};
  const bool exists = stat(destination.c_str(), &existing) == 0;
  if (exists && !S_ISREG(existing.st_mode))
    fail(S_ISDIR(existing.st_mode) ? "it is a folder" : "it is not a regular file");
  if (!exists && errno != ENOENT) fail(last_error());
  const fs::path place = destination_;
  if (!place.has_filename()) fail("that is not a file name");

  constexpr std::size_t kLongestStem = 200;
  const std::string stem =
      place.parent_path() / ("." + place.filename().string().substr(0, kLongestStem) + ".partial");
  for (int slot = 0; slot < kSlots; ++slot) remove_if_abandoned(stem + std::to_string(slot));
  for (int slot = 0; slot < kSlots && descriptor_ < 0; ++slot) {
    path_ = stem + std::to_string(slot);
    descriptor_ = open(path_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0 && errno == ENOENT) fail("its folder does not exist");
    if (descriptor_ < 0 && errno != EEXIST) fail(last_error());
    if (descriptor_ < 0) continue;
    // Until it is locked, another process may take it for abandoned. A file system without locks is no
    // obstacle.
    lock(descriptor_, Wait::yes);
    if (!still_named(descriptor_, path_)) close(std::exchange(descriptor_, -1));
  }
  if (descriptor_ < 0) {
    fail("too many other processes are writing it. If none is, delete the files '" + stem + "0' to '" + stem +
         std::to_string(kSlots - 1) + "'");
  }
}

StagedFile::~StagedFile() {
  if (!committed_ && still_named(descriptor_, path_)) unlink(path_.c_str());
  close(descriptor_);
}

void StagedFile::sync() const {
  lock(descriptor_, Wait::yes);
  if (!still_named(descriptor_, path_)) fail("another process removed the unfinished file");
  if (fsync(descriptor_) != 0) fail(last_error());
}

void StagedFile::commit() {
  sync();
  // This comes late, since an abandoned file that is read-only could not be locked and so removed.
  struct stat existing {};
  if (stat(destination_.c_str(), &existing) == 0) fchmod(descriptor_, existing.st_mode & 0777);
  if (rename(path_.c_str(), destination_.c_str()) != 0) fail(last_error());
  committed_ = true;
  // Some file systems cannot sync a folder. Either file is whole, whichever a power cut then leaves.
  if (const int folder = open(fs::path(destination_).parent_path().c_str(), O_RDONLY | O_CLOEXEC);
      folder >= 0) {
    fsync(folder);
    close(folder);
  }
}

void StagedFile::fail(const std::string& cause) const {
  throw Failure("cannot write '" + name_ + "': " + cause);
}

}  // namespace make24
