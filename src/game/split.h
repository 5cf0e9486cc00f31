// Two ways to find a divisor of an odd composite number. Each gives 1 or the number itself when it
// fails, and may succeed with another seed.
#pragma once

#include "montgomery.h"

// Pollard's rho, for at most about 2 * `last_lap` steps. A prime p takes about sqrt(p) of them.
uint64_t split_by_rho(const Modulus *m, uint64_t seed, uint64_t last_lap);

// Lenstra's method on one elliptic curve, for a seed from 6 up. A few curves find a 32-bit prime
// sooner than rho does. It cannot split the square of a prime.
uint64_t split_by_curve(const Modulus *m, uint64_t seed);
