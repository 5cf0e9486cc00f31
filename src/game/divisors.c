#include "divisors.h"

// The divisors of m * prime are those of m, merged with the same times prime. Merging from the top
// down works in place: the slot being written is never below one that is still to be read.
static void merge_multiples(List *divisors, uint64_t prime, size_t merged_count) {
  uint64_t *items = divisors->items;
  size_t plain = divisors->count, scaled = divisors->count, out = merged_count;
  while (scaled > 0) {
    uint64_t a = items[plain - 1], b = items[scaled - 1] * prime;
    items[--out] = a > b ? a : b;
    plain -= a >= b;
    scaled -= b >= a;
  }
  divisors->count = merged_count;
}

void list_divisors(const Factors *factors, List *divisors) {
  size_t total = 1;
  for (int i = 0; i < factors->count; i++) total *= (size_t)factors->items[i].power + 1;
  list_clear(divisors);
  if (!list_reserve(divisors, total)) return;

  list_push(divisors, 1);
  for (int i = 0; i < factors->count; i++) {
    size_t added_per_power = divisors->count;
    for (int power = 0; power < factors->items[i].power; power++) {
      merge_multiples(divisors, factors->items[i].prime, divisors->count + added_per_power);
    }
  }
}
