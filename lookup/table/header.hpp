// What the first 100 bytes of a file say about it.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "make24/result.hpp"

namespace make24 {

inline constexpr std::uint32_t kApplicationId = 0x4D4B3234;  // "MK24"
inline constexpr int kWholeLayout = 2;                       // the version that a whole table is written in
inline constexpr int kPackLayout = 3;
inline constexpr int kNewestLayout = kPackLayout;
inline constexpr int kCanonicalVersion = 3;  // of what counts as one solution
inline constexpr std::size_t kHeaderBytes = 100;

struct HeaderVerdict {
  TableFault fault;
  std::string cause;         // continues a sentence that starts with the file's name
  bool unmarked = false;     // an SQLite database that names no program, as one made from a dump does
  bool write_ahead = false;  // in SQLite's WAL mode
};

// The cause of refusing a file whose `part` ("layout") has this version.
std::string newer_format(const std::string& part, std::uint64_t found, std::uint64_t newest);

// `start` is the header, or the whole file if that is shorter.
HeaderVerdict inspect_header(std::span<const unsigned char> start, std::uint64_t file_size);

}  // namespace make24
