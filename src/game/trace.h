// A game played move by move, each move graded.
#pragma once

#include "../list.h"
#include "lengths.h"

enum { MAX_STEPS = 10000 };

typedef enum { STYLE_OPTIMAL, STYLE_SUBTRACT_ONE } Style;

typedef enum {
  QUALITY_BEST,     // Proved perfect.
  QUALITY_INFERIOR, // The same winner, but a slower win or a shorter defence.
  QUALITY_BLUNDER,  // Gives the win away.
  QUALITY_SOUND,    // The same winner; the length is not known.
} Quality;

// Starts as {.position = n}. The caller frees `steps`.
typedef struct {
  uint64_t position;
  uint64_t played;
  List steps; // What the first MAX_STEPS moves subtracted.
} Trace;

// Plays one move. An illegal one changes nothing and gives false.
bool trace_play(Trace *trace, uint64_t subtract);

// Plays on to the end of the game.
void trace_finish(Trace *trace, Lengths *lengths, Style style);

// The player, 1 or 2, who wins if both play optimally from here.
int trace_winner(const Trace *trace);

// Grades the legal move `subtract`.
Quality quality_of(Lengths *lengths, uint64_t position, uint64_t subtract);
