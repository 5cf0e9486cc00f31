#include "prime.h"

#include <assert.h>

#include "montgomery.h"

const SmallPrime *small_primes(void) {
  static SmallPrime primes[SMALL_PRIMES];
  static int count;
  for (uint64_t n = 3; count < SMALL_PRIMES; n += 2) {
    int i = 0;
    while (i < count && n % primes[i].prime) i++;
    if (i == count) primes[count++] = (SmallPrime){n, inverse_of(n), UINT64_MAX / n};
  }
  return primes;
}

static uint64_t mod_power(const Modulus *m, uint64_t base, uint64_t exponent) {
  uint64_t power = m->one;
  for (; exponent; exponent /= 2) {
    if (exponent % 2) power = mod_multiply(m, power, base);
    base = mod_multiply(m, base, base);
  }
  return power;
}

// One Miller-Rabin round. Modulo a prime, base^(n-1) is 1 and the only square roots of 1 are
// 1 and -1, so squaring up from the odd part of n - 1 must start at 1 or pass through -1.
static bool looks_prime(const Modulus *m, uint64_t base) {
  int squarings = __builtin_ctzll(m->n - 1);
  uint64_t x = mod_power(m, base, (m->n - 1) >> squarings);
  if (x == m->one) return true;
  for (int i = 0; i < squarings; i++, x = mod_multiply(m, x, x)) {
    if (x == m->n - m->one) return true;
  }
  return false;
}

bool is_prime(uint64_t n) {
  assert(n % 2 == 1 && n > 37);
  // No composite below 2^64 passes all twelve bases, and none below 3215031751 the first four.
  static const uint8_t bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  int rounds = n < 3215031751 ? 4 : 12;
  Modulus m = modulus_of(n);
  uint64_t residue = 0;
  for (int round = 0, base = 0; round < rounds; round++) {
    for (; base < bases[round]; base++) residue = mod_add(&m, residue, m.one);
    if (!looks_prime(&m, residue)) return false;
  }
  return true;
}
