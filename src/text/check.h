// A program's output, checked against a batch.
#pragma once

#include "output.h"

// The usual slip that would explain what is wrong.
typedef struct {
  Reason reason;                    // NULL if none fits.
  Span text;                        // What its sentence quotes, if anything.
  uint64_t right_up_to, wrong_from; // For HINT_FROM_SIZE.
} Hint;

enum { ROW_LENGTH = 30 };

typedef struct {
  bool ok;       // There is one answer a case, and each is right.
  bool accepted; // And a judge that compares word for word would agree.
  size_t given;
  size_t wrong;            // Missing answers included.
  uint64_t smallest_wrong; // The smallest N with a wrong answer, or 0.
  Hint hint;
  // What was said for each N from 1 on: W, L, or ? for nothing known. A wrong answer prevails.
  char row[ROW_LENGTH + 1];
  // The first wrong case, if any:
  size_t index;
  Span got;                   // Empty if it is missing.
  char expected[ANSWER_SIZE]; // Spelled like the given answers.
} Check;

// Answers count in any of the formats, in any letter case. Unless `judge` is NULL, only its exact
// words are accepted, and it is the first of the formats. Otherwise any one format is, in one
// style.
Check check_answers(const Batch *batch, Span answers, const Formats *formats, const Format *judge);
