// Problems and notices about a text, and their places in it.
#pragma once

#include "reasons.h"
#include "span.h"

enum { MAX_FINDINGS = 100 };

typedef struct {
  Reason reason;
  Span text;
  size_t count; // The figure that its sentence quotes, if any.
} Finding;

// The first MAX_FINDINGS, in the order of the text. Starts as {0}.
typedef struct {
  size_t count;
  Finding items[MAX_FINDINGS];
} Findings;

void report(Findings *findings, Reason reason, Span text, size_t count);

// Like report, unless there is a finding with this reason's code already.
void report_once(Findings *findings, Reason reason, Span text, size_t count);

typedef struct {
  Span rest;
  size_t line, column; // From 1, in characters, as an editor shows them.
  size_t offset;       // From 0, in UTF-16 units, as a text field counts them.
} Place;

Place first_place(Span text);

// Moves a place forward to `at`.
void advance_place(Place *place, const uint8_t *at);
