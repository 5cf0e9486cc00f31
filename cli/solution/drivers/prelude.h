// What a function in C finds before its first line.
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "driver.h"

#define divisor_game_answer(value)                                                                 \
  _Generic((value), bool: divisor_game_bool, char: divisor_game_char, char *: divisor_game_text, const char *: divisor_game_text, default: divisor_game_value)(value)

// Only a real main may end without `return`. This one is never called.
#define main __attribute__((noreturn)) divisor_game_unused_main
