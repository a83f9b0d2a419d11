// The build runs this to write the man page and the completions.
#include <filesystem>
#include <fstream>
#include <iostream>

#include "cli/manual/manual.hpp"

int main(int argc, char** argv) try {
  using namespace make24::cli;
  if (argc != 3) throw std::invalid_argument("usage: make24_manual FOLDER VERSION");
  const std::filesystem::path folder = argv[1];
  std::filesystem::create_directories(folder);
  const std::vector<Command> commands = all_commands();
  const auto write = [&](const char* name, auto writer, const auto&... more) {
    std::ofstream file(folder / name);
    writer(file, commands, more...);
    if (!file.flush()) throw std::runtime_error("cannot write " + (folder / name).string());
  };
  write("make24.1", write_man_page, argv[2]);
  write("make24.bash", write_bash_completion);
  write("_make24", write_zsh_completion);
  write("make24.fish", write_fish_completion);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
