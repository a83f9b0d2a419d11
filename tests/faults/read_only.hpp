// Running the program as a user who may not write to a folder.
#pragma once

#include <unistd.h>

#include <filesystem>
#include <string>
#include <vector>

#include "support/program.hpp"

namespace test {

inline Finished run_in_read_only_folder(const Folder& folder, std::vector<std::string> arguments) {
  namespace fs = std::filesystem;
  // Root may write anywhere, so the child drops to another user, who needs a copy of the program that it can
  // reach.
  const Folder elsewhere;
  arguments.insert(arguments.begin(), elsewhere / "make24");
  fs::copy_file(MAKE24_PROGRAM, arguments.front());
  for (const Folder* closed : {&folder, &elsewhere}) {
    for (const std::string& name : closed->names())
      fs::permissions(*closed / name, static_cast<fs::perms>(0555));
    fs::permissions(closed->path(), static_cast<fs::perms>(0555));
  }
  Finished finished = Process(arguments, "", [] {
                        if (geteuid() == 0 && setuid(65534) != 0) _exit(1);
                      }).wait();
  for (const Folder* closed : {&folder, &elsewhere}) fs::permissions(closed->path(), fs::perms::owner_all);
  return finished;
}

}  // namespace test
