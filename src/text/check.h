// A program's output, checked against a batch.
#pragma once

#include "answers.h"
#include "batch.h"

typedef struct {
  size_t given;
  size_t wrong; // Missing answers included.
  Reason hint;  // The slip that would explain it, or NULL.
  // The first wrong case, if any:
  size_t index;
  Span got;                   // Empty if it is missing.
  char expected[ANSWER_SIZE]; // Spelled like the given answers.
} Check;

// Answers count in any format and letter case. Unless `judge` is FORMATS, right answers that
// are not spelled exactly in that format get HINT_SPELLING.
Check check_answers(const Batch *batch, Span answers, Format judge);
