// What a function in C++ finds before its first line.
#include <bits/stdc++.h>

#include "driver.h"

using namespace std;

inline void divisor_game_answer(bool value) { divisor_game_bool(value); }
inline void divisor_game_answer(char value) { divisor_game_char(value); }
inline void divisor_game_answer(const char *value) { divisor_game_text(value); }
inline void divisor_game_answer(const string &value) { divisor_game_text(value.c_str()); }
#if __cplusplus >= 201703L
inline void divisor_game_answer(string_view value) { divisor_game_answer(string(value)); }
#endif
template <typename Number> auto divisor_game_answer(Number value) -> decltype(void(value * 0.5)) {
  divisor_game_value(value);
}

// Only a real main may end without `return`. This one is never called.
#define main                                                                                       \
  divisor_game_unused();                                                                           \
  _Pragma("GCC diagnostic ignored \"-Wreturn-type\"") int divisor_game_unused_main
