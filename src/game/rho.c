#include "split.h"

enum { STEPS_PER_GCD = 64 };

// Modulo a prime p of n, x -> x^2 + seed soon runs into a cycle, and then p divides the difference
// of two of its values. Brent's search compares each with an anchor that moves after laps of
// doubling length, and multiplies the differences together so that one gcd serves many.
uint64_t split_by_rho(const Modulus *m, uint64_t seed, uint64_t last_lap) {
  uint64_t x = seed, product = m->one;
  for (uint64_t lap = 1; lap <= last_lap; lap *= 2) {
    uint64_t anchor = x;
    for (uint64_t step = 1; step <= lap; step++) {
      x = mod_add(m, mod_multiply(m, x, x), seed);
      uint64_t next = mod_multiply(m, product, mod_subtract(m, x, anchor));
      // Zero means that the last of n's primes has come in. The product before may hold the others.
      uint64_t divisor = next && step % STEPS_PER_GCD ? 1 : mod_gcd(m, next ? next : product);
      if (!next || divisor > 1) return divisor;
      product = next;
    }
  }
  return 1;
}
