#include "table/base/arena.hpp"

#include <algorithm>

namespace make24 {

void Arena::open_block(std::size_t least) {
  if (opened_ == blocks_.size()) {
    const std::size_t size = std::max(least, std::size_t{1} << 20);
    blocks_.push_back({std::unique_ptr<std::byte[]>(new std::byte[size]), size});
  }
  const Block& block = blocks_[opened_++];
  next_ = block.bytes.get();
  end_ = next_ + block.size;
}

}  // namespace make24
