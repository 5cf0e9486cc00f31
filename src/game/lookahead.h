// Play above the table of lengths.
#pragma once

#include "lengths.h"

// An odd proper divisor of position >= 2, so never a blunder, that is likely to be a perfect move.
// The work is bounded by a count, so the same position and limit always give the same move.
uint64_t look_ahead(Lengths *lengths, uint64_t position);
