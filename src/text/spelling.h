// Whether an output keeps to one pair of words, in one style: YES and NO, Yes and No, or yes and
// no.
#pragma once

#include "output.h"

// A set of ways to spell the answers, with one bit for each format in each style.
typedef uint64_t Spellings;

Spellings all_spellings(const Formats *formats);

// Those of the spellings in which this answer is written as it is.
Spellings spellings_of(Answer answer, const Formats *formats, Spellings among);

bool is_ascii_letter(int byte);
