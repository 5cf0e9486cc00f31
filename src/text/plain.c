#include "plain.h"

enum { SAFE_DIGITS = 19 }; // Any number this long fits 64 bits.

bool read_plain(Span text, List *values, size_t most) {
  const uint8_t *at = text.at;
  while (at < text.end && values->count < most) {
    const uint8_t *start = at;
    uint64_t value = 0;
    for (; at < text.end && *at >= '0' && *at <= '9'; at++) value = value * 10 + *at - '0';
    if (value == 0 || at - start > SAFE_DIGITS) return false;
    list_push(values, value);
    while (at < text.end && (*at == '\n' || *at == '\r')) at++;
  }
  return values->count > 0 && !values->failed;
}
