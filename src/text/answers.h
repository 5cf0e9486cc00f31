// Answers as the judges spell them.
#pragma once

#include "../list.h"

typedef enum { FORMAT_YES_NO, FORMAT_1_2, FORMAT_TRUE_FALSE, FORMAT_ALICE_BOB, FORMATS } Format;

// The room for one answer with its line end or terminator.
enum { ANSWER_SIZE = 8 };

const char *answer_word(Format format, bool first_player_wins);

// Writes one answer a line, and gives the number of bytes.
// `out` must have ANSWER_SIZE bytes for each value.
size_t write_answers(const List *values, Format format, char *out);
