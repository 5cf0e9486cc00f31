// The numbers that one count would cover, and whether the first is that count T or a case.
#pragma once

#include "reading.h"

// The header above the numbers.
typedef enum { UNDER_NONE, UNDER_HEADER, UNDER_N } Under;

// Starts with `start` and `under` set.
typedef struct {
  size_t start; // Its values are the batch's, from here on.
  Under under;
  Item first;
  bool opens_list; // The first number stands in brackets, or has a comma behind it.
  Item count;      // The number labelled T, if any. It is not among the values.
  bool titled;     // It is the first under a title.
  bool spoiled;    // One of its words was refused.
} Group;

// Adds an item of the line that is being read, before `rest`. A second T starts the next group.
void add_item(Reading *reading, Group *group, const Item *item, Span rest);

// Checks the count and takes it out of the values, or else says what is odd about the cases' lines.
// The next group starts.
void close_group(Reading *reading, Group *group);

// How a group's values are spread over lines.
typedef struct {
  size_t rows;
  size_t narrowest, widest; // How many values those rows have.
  size_t wide_line;         // The first line with several values, or 0.
  size_t blank_line;        // The first blank line right above a later row, or 0.
} Spread;

Spread spread_of(const Batch *batch, const Group *group);
