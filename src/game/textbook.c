#include "textbook.h"

static bool loses(const bool *wins, uint32_t position, List *lookups) {
  if (lookups) list_push(lookups, position);
  return !wins[position];
}

bool textbook_wins(const bool *wins, uint32_t position, List *lookups) {
  if (position == 1) return false;
  for (uint32_t j = 1; j * j <= position; j++) {
    if (position % j != 0) continue;
    if (loses(wins, position - j, lookups)) return true;
    if (j > 1 && loses(wins, position - position / j, lookups)) return true;
  }
  return false;
}
