// The winner subtracts only odd divisors and the loser has no others, so the sieve visits each odd
// d and its multiples. A position's key is its length if it is odd, and 255 less its length if it
// is even: both players then want the successor with the smallest key. Until a position is final,
// its byte holds the smallest key offered to it so far.
#include "lengths.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK = 1 << 15, NO_OFFER = UINT8_MAX };

static inline void offer(uint8_t *keys, uint32_t position, uint32_t subtract) {
  uint8_t key = keys[position - subtract], best = keys[position];
  keys[position] = key < best ? key : best;
}

// A divisor above BLOCK leads out of the block, to a position that is final. Such divisors are
// many and their cofactors few, so the outer loop is over the cofactors.
static void offer_large_divisors(uint8_t *keys, uint32_t start) {
  uint32_t end = start + BLOCK;
  for (uint32_t cofactor = 2; cofactor < end / BLOCK; cofactor++) {
    uint32_t d = (start + cofactor - 1) / cofactor;
    if (d < BLOCK) d = BLOCK;
    for (d |= 1; d * cofactor < end; d += 2) offer(keys, d * cofactor, d);
  }
}

// The divisors from `stride` to twice that get a turn every `stride` positions, so each has a turn
// between any two of its multiples: after the lower one is final, and before the upper one is.
static inline void offer_small_divisors(uint8_t *keys, uint32_t *multiples, uint32_t position) {
  for (uint32_t stride = 2; stride < BLOCK && position % stride == 0; stride *= 2) {
    for (uint32_t d = stride + 1; d < 2 * stride; d += 2) {
      uint32_t multiple = multiples[d / 2];
      multiple += multiple < position ? d : 0;
      multiples[d / 2] = multiple;
      offer(keys, multiple, d);
    }
  }
}

__attribute__((noinline)) static void fill(Lengths *lengths, uint32_t last) {
  uint8_t *keys = lengths->keys;
  uint32_t even = lengths->filled;
  for (; even <= last; even += 2) {
    if (even % BLOCK == 0) {
      memset(keys + even + BLOCK, NO_OFFER, BLOCK);
      offer_large_divisors(keys, even);
    }
    offer_small_divisors(keys, lengths->multiples, even);
    offer(keys, even, 1);
    keys[even] = (uint8_t)(254 - keys[even]);
    offer(keys, even + 1, 1);
    keys[even + 1] = (uint8_t)(256 - keys[even + 1]);
  }
  lengths->filled = even;
}

bool lengths_open(Lengths *lengths, uint32_t limit) {
  assert(limit <= EXACT_LIMIT);
  *lengths = (Lengths){.limit = limit, .filled = 2};
  lengths->multiples = malloc(BLOCK / 2 * sizeof *lengths->multiples);
  lengths->keys = malloc((size_t)(limit / BLOCK + 2) * BLOCK);
  if (!lengths->keys || !lengths->multiples) {
    lengths_close(lengths);
    return false;
  }
  // Position 0 keeps NO_OFFER, so subtracting a position from itself is never chosen.
  memset(lengths->keys, NO_OFFER, (size_t)2 * BLOCK);
  lengths->keys[1] = 0;
  for (uint32_t d = 1; d < BLOCK; d += 2) lengths->multiples[d / 2] = d;
  return true;
}

void lengths_close(Lengths *lengths) {
  free(lengths->keys);
  free(lengths->multiples);
  *lengths = (Lengths){0};
}

int length_of(Lengths *lengths, uint64_t position) {
  assert(position >= 1);
  if (position > lengths->limit) return UNKNOWN_LENGTH;
  // A block a call: a browser switches to its optimised code only between calls.
  while (lengths->filled + BLOCK < position) fill(lengths, lengths->filled + BLOCK);
  if (lengths->filled <= position) fill(lengths, (uint32_t)position);
  int key = lengths->keys[position];
  return position % 2 ? key : 255 - key;
}
