// The fast path for the judges' own format: plain digits, one number a line.
#pragma once

#include "../list.h"
#include "span.h"

// Reads the text into the empty list, up to `most` values. Gives false, with any part of the values
// read, unless the first line holds a number and every line is empty or a plain positive number.
bool read_plain(Span text, List *values, size_t most);
