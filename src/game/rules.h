// The divisor game: from a position, subtract a proper divisor. Whoever faces 1 loses.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Whether the player to move wins. From an even position, subtracting 1 hands over an odd one;
// an odd position has only odd divisors, so every move from it hands back an even one.
static inline bool mover_wins(uint64_t position) { return position % 2 == 0; }

// Who wins from `position` under optimal play: 1 for the player to move, 2 for the other.
static inline int winner_of(uint64_t position) { return mover_wins(position) ? 1 : 2; }

static inline bool is_legal_move(uint64_t position, uint64_t subtract) {
  return subtract > 0 && subtract < position && position % subtract == 0;
}
