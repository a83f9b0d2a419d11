// Replacing a file all at once or not at all.
#pragma once

#include <filesystem>
#include <string>

namespace make24 {

// An empty file beside the destination, removed again unless it is committed. One that a killed process left
// behind is removed by the next StagedFile for the same destination.
class StagedFile {
 public:
  // Throws Failure if the destination is not a regular file or its folder cannot be written.
  explicit StagedFile(const std::string& destination);
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;
  ~StagedFile();

  // Where to write.
  const std::string& path() const { return path_; }
  // Syncs the file, renames it over the destination, and syncs the folder.
  void commit();
  // Throws the Failure for a write that went wrong, naming the destination.
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  std::string name_;
  std::filesystem::path destination_;
  std::string path_;
  int descriptor_ = -1;  // holds the lock that marks the file as in use
  bool committed_ = false;
};

}  // namespace make24
