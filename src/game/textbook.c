#include "textbook.h"

// In pairs up to the root, and each once, as `moves` finds them in web/listings/.
static void divisors_but_one(uint32_t position, List *moves) {
  for (uint32_t j = 2; j * j <= position; j++) {
    if (position % j != 0) continue;
    list_push(moves, j);
    if (j * j < position) list_push(moves, position / j);
  }
}

static void proper_divisors(uint32_t position, List *moves) {
  if (position > 1) list_push(moves, 1);
  divisors_but_one(position, moves);
}

static void one_to_three(uint32_t position, List *moves) {
  for (uint32_t j = 1; j <= 3 && j < position; j++) list_push(moves, j);
}

const RuleSet RULE_SETS[] = {
    {"divisor", proper_divisors, .no_move_wins = false},
    {"no-one", divisors_but_one, .no_move_wins = false},
    {"last-loses", proper_divisors, .no_move_wins = true},
    {"one-to-three", one_to_three, .no_move_wins = false},
    {0},
};

bool textbook_wins(const RuleSet *rules, const bool *wins, uint32_t position, List *lookups) {
  list_clear(lookups);
  rules->list_moves(position, lookups);
  if (lookups->count == 0) return rules->no_move_wins;
  // Each move in the list becomes the position that it leaves, until one of those loses.
  for (size_t i = 0; i < lookups->count; i++) {
    lookups->items[i] = position - lookups->items[i];
    if (wins[lookups->items[i]]) continue;
    lookups->count = i + 1;
    return true;
  }
  return false;
}
