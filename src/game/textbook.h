// The textbook dynamic programme, O(N sqrt N). It knows nothing of parity.
#pragma once

#include "../list.h"

// Whether the mover wins from `position`, given `wins` for every position below it. Unless
// `lookups` is NULL, each position consulted is pushed to it; a win is decided by the last.
bool textbook_wins(const bool *wins, uint32_t position, List *lookups);
