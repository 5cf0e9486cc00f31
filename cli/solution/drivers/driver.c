// Reads T and T numbers, and prints what the function returns for each. It compiles as C and C++,
// apart from the student's file, so that their names cannot clash. With an argument (--print), it
// shows what the function prints instead.
#include <stdio.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/resource.h>
#endif

#include "driver.h"

static FILE *answers;

void divisor_game_say(char kind, const char *text) {
  fprintf(answers, "[[%c%s]]\n", text ? kind : '=', text ? text : "NULL");
}

void divisor_game_bool(bool value) { divisor_game_say('=', value ? "true" : "false"); }

void divisor_game_char(char value) { fprintf(answers, "[[\"%c]]\n", value); }

void divisor_game_text(const char *value) { divisor_game_say('"', value); }

void divisor_game_value(double value) { fprintf(answers, "[[=%.17g]]\n", value); }

int main(int argc, char **argv) {
  bool showing = argc > 1;
#ifdef __linux__
  struct rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = stack.rlim_max < (256 << 20) ? stack.rlim_max : (256 << 20);
  setrlimit(RLIMIT_STACK, &stack);
#endif
#ifdef _WIN32
  const char *nowhere = "NUL";
#else
  const char *nowhere = "/dev/null";
#endif
  if (showing) {
    answers = fopen(nowhere, "w");
    setvbuf(stdout, NULL, _IONBF, 0);
  } else {
    answers = fdopen(dup(1), "w");
    freopen(nowhere, "w", stdout);
  }
  divisor_game_number count = 0, n = 0;
  scanf("%llu", &count);
  for (divisor_game_number i = 0; i < count && scanf("%llu", &n) == 1; i++) {
    if (showing) puts("[[call]]");
    divisor_game_call(n);
    if (count <= 10000) fflush(answers);
  }
  return 0;
}
