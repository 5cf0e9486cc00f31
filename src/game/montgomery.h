// Arithmetic modulo an odd 64-bit number, without division. A residue x is held as x * 2^64 mod n.
#pragma once

#include <stdint.h>

// The parts of a multiplication stay inline even in a build that is optimised for size.
#define ALWAYS_INLINE inline __attribute__((always_inline))

typedef struct {
  uint64_t n;
  uint64_t inverse; // n * inverse = 1 modulo 2^64
  uint64_t one;     // 1 as a residue
} Modulus;

// Newton's iteration: an odd n is its own inverse in 3 bits, and each round doubles the bits.
static inline uint64_t inverse_of(uint64_t n) {
  uint64_t inverse = n;
  for (int bits = 3; bits < 64; bits *= 2) inverse *= 2 - n * inverse;
  return inverse;
}

static inline Modulus modulus_of(uint64_t n) { return (Modulus){n, inverse_of(n), -n % n}; }

// The top half of a 128-bit product. It is put together from 32-bit halves because some targets
// would turn a 128-bit multiplication into a library call.
static ALWAYS_INLINE uint64_t high_product(uint64_t a, uint64_t b) {
  uint64_t a_low = (uint32_t)a, a_high = a >> 32;
  uint64_t b_low = (uint32_t)b, b_high = b >> 32;
  uint64_t first = a_high * b_low + (a_low * b_low >> 32);
  uint64_t second = a_low * b_high + (uint32_t)first;
  return a_high * b_high + (first >> 32) + (second >> 32);
}

static ALWAYS_INLINE uint64_t mod_subtract(const Modulus *m, uint64_t a, uint64_t b) {
  return a - b + (a < b ? m->n : 0);
}

static inline uint64_t mod_add(const Modulus *m, uint64_t a, uint64_t b) {
  return mod_subtract(m, a, m->n - b);
}

// q is chosen so that q * n and a * b have the same low half. Their difference is then a multiple
// of 2^64, and dividing by 2^64 is just subtracting the top halves.
static inline uint64_t mod_multiply(const Modulus *m, uint64_t a, uint64_t b) {
  uint64_t q = a * b * m->inverse;
  return mod_subtract(m, high_product(a, b), high_product(q, m->n));
}

// The greatest common divisor of a residue and n. The residue's factor 2^64 does not change it.
static inline uint64_t mod_gcd(const Modulus *m, uint64_t a) {
  uint64_t b = m->n;
  while (a) {
    uint64_t rest = b % a;
    b = a;
    a = rest;
  }
  return b;
}
