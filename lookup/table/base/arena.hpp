#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace make24 {

// Memory for small objects that need no destructor and all die together. The first block is inside the arena,
// which is enough for one expression.
class Arena {
 public:
  Arena() { reset(); }
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;

  // `size` is a multiple of 8, and so is the address.
  void* allocate(std::size_t size) {
    while (size > static_cast<std::size_t>(end_ - next_)) open_block(size);
    next_ += size;
    return next_ - size;
  }

  // Forgets every object, and keeps the blocks for the next ones.
  void reset() {
    next_ = first_.data();
    end_ = next_ + first_.size();
    opened_ = 0;
  }

 private:
  struct Block {
    std::unique_ptr<std::byte[]> bytes;
    std::size_t size;
  };

  void open_block(std::size_t least);

  alignas(8) std::array<std::byte, 2048> first_;
  std::vector<Block> blocks_;
  std::size_t opened_ = 0;
  std::byte* next_ = nullptr;
  std::byte* end_ = nullptr;
};

}  // namespace make24
