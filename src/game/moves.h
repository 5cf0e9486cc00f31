// The legal moves of a position, judged and put in order.
#pragma once

#include "../list.h"
#include "factor.h"
#include "lengths.h"

typedef struct {
  bool wins;
  int length; // Counts the move itself. Known exactly when the position's own length is.
} Outcome;

// What the legal move `subtract` brings the player who makes it.
Outcome outcome_of(Lengths *lengths, uint64_t position, uint64_t subtract);

// Replaces the list's items with every legal move: quick wins, slow wins, slow losses, quick
// losses, and among equals the larger first. `factors` are those of the position.
void list_moves(Lengths *lengths, uint64_t position, const Factors *factors, List *moves);

// The move of optimal play from position >= 2. It never gives away a win, and it is the first of
// list_moves wherever lengths are known.
uint64_t choose_move(Lengths *lengths, uint64_t position);
