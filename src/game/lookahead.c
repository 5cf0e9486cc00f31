#include "lookahead.h"

#include "rules.h"

uint64_t look_ahead(Lengths *lengths, uint64_t position) {
  (void)lengths;
  return mover_wins(position) ? position >> __builtin_ctzll(position) : 1;
}
