// Whether the first number is the count T, or a case like the others.
#pragma once

#include "batch.h"
#include "items.h"

// The numbers that one count would cover: the batch's values from `start` on.
typedef struct {
  size_t start;
  Item first;
  bool first_alone; // On its line.
  Item count;       // The number labelled T, if any. It is not among the values.
  bool spoiled;     // One of its words was refused.
} Group;

// Checks the group's count, takes it out of the values, or says why there is none.
void settle_count(Batch *batch, const Group *group, FirstNumber first_number);
