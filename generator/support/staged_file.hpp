// Replacing a file all at once or not at all.
#pragma once

#include <functional>
#include <optional>
#include <string>

namespace make24 {

// The descriptor of this process that a path such as /dev/stdout or /dev/fd/3 stands for.
std::optional<int> descriptor_named(const std::string& path);

// An empty file beside the destination, removed again unless it is committed. One that a killed process left
// behind is removed by the next StagedFile for the same destination.
class StagedFile {
 public:
  // Throws Failure if the destination is not a regular file or its folder cannot be written.
  explicit StagedFile(const std::string& destination);
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;
  ~StagedFile();

  // The destination as it was given, and where to write.
  const std::string& name() const { return name_; }
  const std::string& path() const { return path_; }
  // What it replaces, with links followed.
  const std::string& destination() const { return destination_; }
  // Waits until what was written is on the disk.
  void sync() const;
  // Syncs the file, renames it over the destination, and syncs the folder.
  void commit();
  // Throws the Failure for a write that went wrong, naming the destination.
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  std::string name_;
  std::string destination_;
  std::string path_;
  int descriptor_ = -1;  // holds the lock that marks the file as in use
  bool committed_ = false;
};

// Stages a file, lets `write` fill it, and commits it. A signal such as Ctrl-C meanwhile removes it and ends
// the program. One call may run at a time.
void replace_file(const std::string& destination, const std::function<void(const StagedFile&)>& write);

}  // namespace make24
