// A pasted text, read as cases. docs/input.md has the rules.
#pragma once

#include "../list.h"
#include "findings.h"

enum { MAX_CASES = 2000000, MAX_CHARACTERS = 64 << 20 };

// What a first number without a label is taken for.
typedef enum { FIRST_AUTO, FIRST_COUNT, FIRST_CASE } FirstNumber;

// Starts as {0}, and may be read into again and again. With any problem, the rest means nothing.
typedef struct {
  List values;
  List counts;       // For each count T that was read: the index of its first case, then T.
  Findings problems; // These and the notices point into the text.
  Findings notices;
} Batch;

// The result is the same either way, and the tests hold it to that.
typedef enum { WITH_FAST_PATH, WITHOUT_FAST_PATH } Pace;

// Takes time and memory in proportion to the text, at most.
void read_batch(Batch *batch, Span text, FirstNumber first_number, Pace pace);

// Whether reading on is of no use. One value past MAX_CASES may yet turn out to be the count.
static inline bool batch_is_full(const Batch *batch) {
  return batch->values.count > MAX_CASES + 1 || batch->values.failed ||
         batch->problems.count == MAX_FINDINGS;
}

// The sum of the counts that were read; 0 if there was none.
uint64_t declared_count(const Batch *batch);

void batch_free(Batch *batch);
