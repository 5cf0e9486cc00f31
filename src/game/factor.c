#include "factor.h"

#include <assert.h>

#include "montgomery.h"
#include "prime.h"

enum { TRIAL_LIMIT = 128, STEPS_PER_GCD = 64 };

static void add_prime(Factors *factors, uint64_t prime) {
  int at = 0;
  while (at < factors->count && factors->items[at].prime < prime) at++;
  if (at == factors->count || factors->items[at].prime != prime) {
    for (int i = factors->count++; i > at; i--) factors->items[i] = factors->items[i - 1];
    factors->items[at].prime = prime;
    factors->items[at].power = 0;
  }
  factors->items[at].power++;
}

static uint64_t gcd(uint64_t a, uint64_t b) {
  while (b) {
    uint64_t rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

// Pollard's rho with Brent's cycle search. Returns a divisor above 1, which may be n itself.
static uint64_t rho(const Modulus *m, uint64_t c, uint64_t steps_per_gcd) {
  uint64_t x = c, product = m->one;
  for (uint64_t lap = 1;; lap *= 2) {
    uint64_t anchor = x;
    for (uint64_t step = 1; step <= lap; step++) {
      x = mod_add(m, mod_multiply(m, x, x), c);
      product = mod_multiply(m, product, mod_subtract(m, x, anchor));
      if (step % steps_per_gcd != 0) continue;
      uint64_t divisor = gcd(product, m->n);
      if (divisor > 1) return divisor;
    }
  }
}

static void add_large_primes(Factors *factors, uint64_t n) {
  if (n < (uint64_t)TRIAL_LIMIT * TRIAL_LIMIT || is_prime(n)) {
    add_prime(factors, n);
    return;
  }
  Modulus m = modulus_of(n);
  uint64_t divisor = rho(&m, 1, STEPS_PER_GCD);
  for (uint64_t c = 1; divisor == n; c++) divisor = rho(&m, c, 1);
  add_large_primes(factors, divisor);
  add_large_primes(factors, n / divisor);
}

Factors factor(uint64_t n) {
  assert(n >= 1);
  Factors factors = {0};
  for (; n % 2 == 0; n /= 2) add_prime(&factors, 2);
  for (uint64_t trial = 3; trial < TRIAL_LIMIT; trial += 2) {
    for (; n % trial == 0; n /= trial) add_prime(&factors, trial);
  }
  if (n > 1) add_large_primes(&factors, n);
  return factors;
}
