// exports LIBRARY NAMES: fails unless the shared library exports every name in the file.
#include <dlfcn.h>

#include <fstream>
#include <iostream>
#include <string>

int main(int count, char** arguments) {
  void* const library = count == 3 ? dlopen(arguments[1], RTLD_NOW) : nullptr;
  if (library == nullptr) return 2;
  std::ifstream names(arguments[2]);
  int found = 0;
  for (std::string name; std::getline(names, name);) {
    if (name.starts_with('#')) continue;
    if (dlsym(library, name.c_str()) == nullptr) {
      std::cerr << name << " is not exported\n";
      return 1;
    }
    ++found;
  }
  return found > 0 ? 0 : 1;
}
