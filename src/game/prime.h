// Primality, exact for every 64-bit number.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Whether n is prime. n must be odd and above 37.
bool is_prime(uint64_t n);
