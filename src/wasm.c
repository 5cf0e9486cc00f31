// The WebAssembly module's exports. Only `winner` is public.
//
// The caller writes its input to the memory that `input` returns. A call then answers with a reply:
// the address of 64-bit words, laid out as its comment says, or 0 if memory was refused. Reasons
// in a reply are addresses of C strings.
#include <stdlib.h>

#include "game/moves.h"
#include "game/rules.h"
#include "game/textbook.h"
#include "game/trace.h"
#include "text/check.h"
#include "text/items.h"
#include "text/number.h"

#define EXPORT(name) __attribute__((export_name(#name)))

// These keep their memory from call to call, so repeated calls do not grow it.
static List input_words, reply, moves, output;
static Lengths lengths;
static Batch batch;

// Defining this keeps the module free of imports.
void emscripten_notify_memory_growth(size_t memory_index) { (void)memory_index; }

static void put(uint64_t word) { list_push(&reply, word); }

static void put_address(const void *address) { put((uintptr_t)address); }

// An unknown length becomes 0, and any other goes up by one.
static void put_length(int length) { put((uint64_t)(length - UNKNOWN_LENGTH)); }

static void start_reply(void) { list_clear(&reply); }

static uint64_t *finish_reply(void) { return reply.failed ? NULL : reply.items; }

static Span input_text(size_t size) {
  const uint8_t *text = (const uint8_t *)input_words.items;
  return (Span){text, text + size};
}

// count, {reason, figure, line, column, start offset, end offset}
static void put_findings(const Findings *findings, Span text) {
  put(findings->count);
  Place place = first_place(text);
  for (size_t i = 0; i < findings->count; i++) {
    const Finding *finding = &findings->items[i];
    advance_place(&place, finding->text.at);
    Place end = place;
    advance_place(&end, finding->text.end);
    put_address(finding->reason);
    put(finding->count);
    put(place.line);
    put(place.column);
    put(place.offset);
    put(end.offset);
  }
}

// 1 or 2, or 0 where n is not a whole number from 1 to 2^53 - 1.
EXPORT(winner) int export_winner(double n) {
  Number number = number_from_double(n);
  return number.refusal ? 0 : winner_of(number.value);
}

EXPORT(winnerOf) int export_winner_of(uint64_t position) { return winner_of(position); }

EXPORT(refusalOf) Reason export_refusal_of(double n) { return number_from_double(n).refusal; }

EXPORT(maxCharacters) int export_max_characters(void) { return MAX_CHARACTERS; }

EXPORT(instantLimit) int export_instant_limit(void) { return INSTANT_LIMIT; }

EXPORT(exactLimit) int export_exact_limit(void) { return EXACT_LIMIT; }

// Comes once, before any call that plays or analyses.
EXPORT(openLengths) bool export_open_lengths(uint32_t limit) {
  return lengths_open(&lengths, limit);
}

EXPORT(lengthOf) int export_length_of(uint32_t position) { return length_of(&lengths, position); }

EXPORT(chooseMove) uint64_t export_choose_move(uint64_t position) {
  return choose_move(&lengths, position);
}

EXPORT(input) void *export_input(size_t size) {
  return list_reserve(&input_words, size / sizeof(uint64_t) + 1) ? input_words.items : NULL;
}

// problems, value
EXPORT(readNumber) uint64_t *export_read_number(size_t size) {
  batch.problems.count = 0;
  uint64_t value = read_single(input_text(size), &batch.problems);
  start_reply();
  put_findings(&batch.problems, input_text(size));
  put(value);
  return finish_reply();
}

// problems; if there are none: notices, declared count, values' address and count, answers'
// address and size
EXPORT(solveBatch)
uint64_t *export_solve_batch(size_t size, FirstNumber first_number, Format format) {
  read_batch(&batch, input_text(size), first_number, WITH_FAST_PATH);
  start_reply();
  put_findings(&batch.problems, input_text(size));
  if (batch.problems.count > 0) return finish_reply();
  _Static_assert(sizeof *output.items == ANSWER_SIZE, "one item holds one answer");
  if (!list_reserve(&output, batch.values.count)) return NULL;
  put_findings(&batch.notices, input_text(size));
  put(declared_count(&batch));
  put_address(batch.values.items);
  put(batch.values.count);
  put_address(output.items);
  put(write_answers(&batch.values, format, (char *)output.items));
  return finish_reply();
}

// Checks the input against the batch that was last solved.
// given, wrong, hint, first wrong index, expected answer, the given one's address and size
EXPORT(checkAnswers) uint64_t *export_check_answers(size_t size, Format judge) {
  static Check check;
  check = check_answers(&batch, input_text(size), judge);
  start_reply();
  put(check.given);
  put(check.wrong);
  put_address(check.hint);
  put(check.index);
  put_address(check.expected);
  put_address(check.got.at);
  put((uint64_t)(check.got.end - check.got.at));
  return finish_reply();
}

// length, count, {prime, power}, all moves, count, {subtract, wins, length}.
// The moves are those from index `start`, `most` at most.
EXPORT(analyze) uint64_t *export_analyze(uint64_t position, size_t start, size_t most) {
  Factors factors = factor(position);
  list_moves(&lengths, position, &factors, &moves);
  if (moves.failed) return NULL;
  start_reply();
  put_length(length_of(&lengths, position));
  put((uint64_t)factors.count);
  for (int i = 0; i < factors.count; i++) {
    put(factors.items[i].prime);
    put((uint64_t)factors.items[i].power);
  }
  put(moves.count);
  size_t count = start < moves.count ? moves.count - start : 0;
  if (count > most) count = most;
  put(count);
  for (size_t i = start; i < start + count; i++) {
    Outcome outcome = outcome_of(&lengths, position, moves.items[i]);
    put(moves.items[i]);
    put(outcome.wins);
    put_length(outcome.length);
  }
  return finish_reply();
}

// The input holds the opening's moves. Unless `finish` is set, the game stops after them.
// refusal, moves played, position, winner, exact, count, {subtract, quality}
EXPORT(trace)
uint64_t *export_trace(uint64_t start, size_t opening_count, Style style, bool finish) {
  Trace trace = {.position = start};
  while (trace.played < opening_count && trace_play(&trace, input_words.items[trace.played])) {}
  Reason refusal = trace.played < opening_count ? ILLEGAL_MOVE : NULL;
  if (finish && !refusal) trace_finish(&trace, &lengths, style);

  start_reply();
  put_address(refusal);
  put(trace.played);
  put(trace.position);
  put((uint64_t)trace_winner(&trace));
  put(start <= lengths.limit);
  put(trace.steps.count);
  uint64_t position = start;
  for (size_t i = 0; i < trace.steps.count; position -= trace.steps.items[i++]) {
    put(trace.steps.items[i]);
    put(quality_of(&lengths, position, trace.steps.items[i]));
  }
  reply.failed |= trace.steps.failed;
  list_free(&trace.steps);
  return finish_reply();
}

// For each position from `first_shown` to `last`: wins, count, {position looked up}
EXPORT(textbook) uint64_t *export_textbook(uint32_t first_shown, uint32_t last) {
  bool *wins = malloc(last + 1);
  if (!wins) return NULL;
  start_reply();
  for (uint32_t position = 1; position <= last; position++) {
    bool shown = position >= first_shown;
    list_clear(&moves);
    wins[position] = textbook_wins(wins, position, shown ? &moves : NULL);
    if (!shown) continue;
    put(wins[position]);
    put(moves.count);
    for (size_t i = 0; i < moves.count; i++) put(moves.items[i]);
    reply.failed |= moves.failed;
  }
  free(wins);
  return finish_reply();
}
