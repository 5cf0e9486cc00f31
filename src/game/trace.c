#include "trace.h"

#include "moves.h"
#include "rules.h"

bool trace_play(Trace *trace, uint64_t subtract) {
  if (!is_legal_move(trace->position, subtract)) return false;
  if (trace->played < MAX_STEPS) list_push(&trace->steps, subtract);
  trace->position -= subtract;
  trace->played++;
  return true;
}

void trace_finish(Trace *trace, Lengths *lengths, Style style) {
  if (style == STYLE_OPTIMAL) {
    while (trace->position > 1) trace_play(trace, choose_move(lengths, trace->position));
    return;
  }
  while (trace->position > 1 && trace->played < MAX_STEPS) trace_play(trace, 1);
  // The moves past the record need only be counted.
  trace->played += trace->position - 1;
  trace->position = 1;
}

int trace_winner(const Trace *trace) {
  bool first_to_move = trace->played % 2 == 0;
  return first_to_move == mover_wins(trace->position) ? 1 : 2;
}

Quality quality_of(Lengths *lengths, uint64_t position, uint64_t subtract) {
  Outcome outcome = outcome_of(lengths, position, subtract);
  if (mover_wins(position) && !outcome.wins) return QUALITY_BLUNDER;
  if (outcome.length == UNKNOWN_LENGTH) return QUALITY_SOUND;
  return outcome.length == length_of(lengths, position) ? QUALITY_BEST : QUALITY_INFERIOR;
}
