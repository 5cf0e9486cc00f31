// The exports about one position, and the table of lengths that they are handed.
#include <stdlib.h>
#include <string.h>

#include "../game/divisors.h"
#include "../game/moves.h"
#include "../game/rules.h"
#include "reply.h"

EXPORT(instantLimit) int export_instant_limit(void) { return INSTANT_LIMIT; }

EXPORT(exactLimit) int export_exact_limit(void) { return EXACT_LIMIT; }

// A table that lasts as long as the instance, or NULL if memory is refused.
EXPORT(openLengths) Lengths *export_open_lengths(uint32_t limit) {
  Lengths *lengths = malloc(sizeof *lengths);
  if (lengths && lengths_open(lengths, limit)) return lengths;
  free(lengths);
  return NULL;
}

EXPORT(lengthOf) int export_length_of(Lengths *lengths, uint32_t position) {
  return length_of(lengths, position);
}

EXPORT(winnerOf) int export_winner_of(uint64_t position) { return winner_of(position); }

EXPORT(chooseMove) uint64_t export_choose_move(Lengths *lengths, uint64_t position) {
  return choose_move(lengths, position);
}

static void put_length(const char *name, int length) {
  if (length == UNKNOWN_LENGTH) {
    put_null(name);
  } else {
    put_number(name, (size_t)length);
  }
}

static void put_factors(const Factors *factors) {
  open_array("factors");
  for (int i = 0; i < factors->count; i++) {
    open_object(NULL);
    put_bigint("prime", factors->items[i].prime);
    put_number("power", (size_t)factors->items[i].power);
    close_object();
  }
  close_array();
}

static size_t count_wins(Lengths *lengths, uint64_t position, const List *moves) {
  size_t wins = 0;
  while (wins < moves->count && outcome_of(lengths, position, moves->items[wins]).wins) wins++;
  return wins;
}

// A position may have 184,319 moves, so they go in columns.
static void put_moves(Lengths *lengths, uint64_t position, const uint64_t *moves, size_t count) {
  put_uint64s("subtracts", moves, count);
  open_array("wins");
  for (size_t i = 0; i < count; i++) put_bool(NULL, outcome_of(lengths, position, moves[i]).wins);
  close_array();
  open_array("lengths");
  for (size_t i = 0; i < count; i++) {
    put_length(NULL, outcome_of(lengths, position, moves[i]).length);
  }
  close_array();
}

// The moves are those from index `start`, `most` at most.
EXPORT(analyze)
Reply export_analyze(Lengths *lengths, uint64_t position, size_t start, size_t most) {
  static List moves;
  Factors factors = factor(position);
  list_moves(lengths, position, &factors, &moves);
  if (moves.failed) return NULL;
  if (start > moves.count) start = moves.count;
  if (most > moves.count - start) most = moves.count - start;

  start_reply();
  put_number("winner", (size_t)winner_of(position));
  put_length("length", length_of(lengths, position));
  put_factors(&factors);
  put_number("moveCount", moves.count);
  put_number("winCount", count_wins(lengths, position, &moves));
  put_moves(lengths, position, moves.items + start, most);
  return finish_reply();
}

// The `each` smallest moves and the `each` largest, in rising order, or all if there are no more.
EXPORT(outerMoves) Reply export_outer_moves(Lengths *lengths, uint64_t position, size_t each) {
  static List divisors;
  Factors factors = factor(position);
  list_divisors(&factors, &divisors);
  if (divisors.failed) return NULL;
  size_t count = divisors.count - 1; // The last is the position itself.
  size_t kept = count > 2 * each ? 2 * each : count;
  if (kept < count) {
    memmove(divisors.items + each, divisors.items + count - each, each * sizeof *divisors.items);
  }

  start_reply();
  put_number("moveCount", count);
  put_moves(lengths, position, divisors.items, kept);
  return finish_reply();
}
