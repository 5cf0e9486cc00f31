#include "factor.h"

#include <assert.h>

#include "prime.h"
#include "split.h"

enum { SHORT_LAP = 512, FIRST_CURVE = 6, LAST_CURVE = 200 };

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

static bool splits(const Modulus *m, uint64_t divisor) { return divisor > 1 && divisor < m->n; }

// Rho is quickest for small primes, and curves for large ones. Rho without a limit is the last
// resort: for squares, and for primes so alike that a curve finds them together.
static uint64_t split(uint64_t n) {
  Modulus m = modulus_of(n);
  uint64_t divisor = split_by_rho(&m, 1, SHORT_LAP);
  for (uint64_t seed = FIRST_CURVE; divisor == 1 && seed <= LAST_CURVE; seed++) {
    divisor = split_by_curve(&m, seed);
  }
  for (uint64_t seed = 2; !splits(&m, divisor); seed++)
    divisor = split_by_rho(&m, seed, UINT32_MAX);
  return divisor;
}

static void add_large_primes(Factors *factors, uint64_t n) {
  if (n < (uint64_t)FIRST_LARGE_PRIME * FIRST_LARGE_PRIME || is_prime(n)) {
    add_prime(factors, n);
    return;
  }
  uint64_t divisor = split(n);
  add_large_primes(factors, divisor);
  add_large_primes(factors, n / divisor);
}

Factors factor(uint64_t n) {
  assert(n >= 1);
  Factors factors;
  factors.count = 0;
  for (; n % 2 == 0; n /= 2) add_prime(&factors, 2);
  const SmallPrime *primes = small_primes();
  for (const SmallPrime *small = primes; small < primes + SMALL_PRIMES; small++) {
    for (; n * small->inverse <= small->most; n *= small->inverse)
      add_prime(&factors, small->prime);
  }
  if (n > 1) add_large_primes(&factors, n);
  return factors;
}
