// The fast path for the judges' own format: plain digits, one number a line.
#pragma once

#include "../list.h"
#include "span.h"

// Takes lines for as long as each is a plain positive number with its line end, and adds them to
// the list until that has `most` items. Gives the number of lines taken.
size_t take_plain_lines(Span *text, List *values, size_t most);

// False only if the text has no ASCII letter, and so no heading.
bool may_have_letters(Span text);
