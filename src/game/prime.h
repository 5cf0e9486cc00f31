// The small primes, and a test of primality that is exact for every 64-bit number.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SMALL_PRIMES = 53, FIRST_LARGE_PRIME = 257 };

// Multiplying by the inverse divides a multiple of the prime exactly, so it maps those multiples
// onto 0 to `most`, and every other number above that.
typedef struct {
  uint64_t prime, inverse, most;
} SmallPrime;

// The SMALL_PRIMES odd primes below FIRST_LARGE_PRIME, in order.
const SmallPrime *small_primes(void);

// Whether n is prime. n must be odd and above 37.
bool is_prime(uint64_t n);
