// Prime factors of any 64-bit number.
#pragma once

#include <stdint.h>

enum { MAX_PRIMES = 15 }; // The first 16 primes multiply to more than 2^64.

typedef struct {
  int count;
  struct {
    uint64_t prime;
    int power;
  } items[MAX_PRIMES];
} Factors;

// The factors of n >= 1, smallest prime first.
Factors factor(uint64_t n);
