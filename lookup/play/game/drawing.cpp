#include "play/game/drawing.hpp"

#include <bit>
#include <utility>

#include "table/base/mix.hpp"

namespace make24 {

Random Random::from_text(std::string_view text) {
  std::uint64_t state = 0;
  for (const char byte : text) state = mix(state + kGamma + static_cast<unsigned char>(byte));
  return Random(state);
}

std::uint64_t Random::next() { return mix(state_ += kGamma); }

std::uint64_t Random::below(std::uint64_t bound) {
  // The lowest 2^64 mod bound outputs would make the small results likelier.
  const std::uint64_t biased = (0 - bound) % bound;
  std::uint64_t output = next();
  while (output < biased) output = next();
  return output % bound;
}

Random Random::fork(std::uint64_t number) const { return Random(mix(state_ + number * kGamma)); }

// Each step is a bijection on the numbers of this many bits, so repeating them leads back below `count`.
std::uint64_t Random::shuffled(std::uint64_t number, std::uint64_t count) const {
  constexpr int kRounds = 6;
  const auto bits = std::bit_width(count);
  do {
    Random keys = *this;
    for (int round = 0; round < kRounds; ++round) {
      number = (number + keys.next()) * kGamma & ((std::uint64_t{1} << bits) - 1);
      number ^= number >> (bits + 1) / 2;
    }
  } while (number >= count);
  return number;
}

TicketBag::TicketBag(std::vector<std::uint64_t> weights, std::size_t targets)
    : weights_(std::move(weights)),
      targets_(targets),
      discarded_(weights_.size() * targets),
      kept_(weights_.size(), targets),
      sums_(weights_.size() + 1) {
  refill();
}

std::optional<std::size_t> TicketBag::draw(Random& random, const std::function<bool(std::size_t)>& stands) {
  if (total_ == 0) refill();
  if (total_ == 0) return std::nullopt;
  // Trying again keeps the odds exact without multiplying a weight by a count, which could overflow.
  for (;;) {
    const std::size_t hand = hand_at(random.below(total_));
    const std::size_t ticket = hand * targets_ + static_cast<std::size_t>(random.below(targets_));
    if (out_[ticket] || (stands && !stands(ticket))) continue;
    take(ticket);
    return ticket;
  }
}

void TicketBag::discard(std::size_t ticket) {
  take(ticket);
  if (!discarded_[ticket]) --kept_[ticket / targets_];
  discarded_[ticket] = true;
}

void TicketBag::take(std::size_t ticket) {
  if (out_[ticket]) return;
  out_[ticket] = true;
  if (const std::size_t hand = ticket / targets_; --left_[hand] == 0) add_weight(hand, 0 - weights_[hand]);
}

// Every sum is 0 when this is called.
void TicketBag::refill() {
  out_ = discarded_;
  left_ = kept_;
  for (std::size_t hand = 0; hand < weights_.size(); ++hand)
    if (left_[hand] > 0) add_weight(hand, weights_[hand]);
}

void TicketBag::add_weight(std::size_t hand, std::uint64_t weight) {
  total_ += weight;
  for (std::size_t node = hand + 1; node < sums_.size(); node += node & (0 - node)) sums_[node] += weight;
}

// The first hand at which the running sum of weights exceeds the offset.
std::size_t TicketBag::hand_at(std::uint64_t offset) const {
  std::size_t hand = 0;
  for (std::size_t stride = std::bit_floor(weights_.size()); stride > 0; stride /= 2) {
    if (hand + stride >= sums_.size() || sums_[hand + stride] > offset) continue;
    hand += stride;
    offset -= sums_[hand];
  }
  return hand;
}

}  // namespace make24
