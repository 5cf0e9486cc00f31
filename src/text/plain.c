#include "plain.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a word's first byte is its lowest");

// A line is read only where this many bytes are left, so no read needs a check of its own.
enum { REACH = 18 };

#define EACH_BYTE(byte) (0x0101010101010101U * (byte))

// Eight characters, with each digit turned into its value.
static uint64_t load_eight(const uint8_t *at) {
  uint64_t word;
  memcpy(&word, at, sizeof word);
  return word ^ EACH_BYTE('0');
}

// Has the top bit set in the first byte that is no digit: it has it, or gets it by adding 118.
static uint64_t non_digits(uint64_t word) {
  return (word | (word + EACH_BYTE(118))) & EACH_BYTE(128);
}

// Each line joins neighbours: digits into pairs, pairs into fours, fours into the eight.
static uint64_t value_of_eight(uint64_t word) {
  word = (word * (1 + (10 << 8)) >> 8) & 0x00FF00FF00FF00FF;
  word = (word * (1 + (100 << 16)) >> 16) & 0x0000FFFF0000FFFF;
  return word * (1 + (10000ULL << 32)) >> 32;
}

size_t take_plain_lines(Span *text, List *values, size_t most) {
  size_t size = (size_t)(text->end - text->at), possible = values->count + size / 2;
  if (possible < most) most = possible;
  if (size < REACH || !list_reserve(values, most)) return 0;
  uint64_t *first = values->items + values->count, *out = first, *full = values->items + most;
  const uint8_t *line = text->at, *last = text->end - REACH;
  while (line <= last && out < full) {
    uint64_t word = load_eight(line), stop = non_digits(word), value;
    const uint8_t *at = line + 8;
    if (stop) {
      // Shifting out all but the digits leaves zeros in front of them.
      int digits = __builtin_ctzll(stop) / 8;
      value = value_of_eight(word << 8 << (56 - 8 * digits));
      at = line + digits;
    } else {
      value = value_of_eight(word);
      // Here and below, the newline is asked for first because it is the usual way out.
      for (unsigned digit; *at != '\n' && (digit = *at ^ (unsigned)'0') < 10 && at < line + 16;
           at++)
        value = value * 10 + digit;
    }
    if (*at != '\n' && (*at != '\r' || *++at != '\n')) break;
    if (value == 0) break;
    *out++ = value;
    line = at + 1;
  }
  text->at = line;
  values->count += (size_t)(out - first);
  return (size_t)(out - first);
}

bool may_have_letters(Span text) {
  // Every letter has the bit for 64, which no digit or white space has.
  uint64_t bits = 0, words[4];
  for (; text.end - text.at >= (ptrdiff_t)sizeof words; text.at += sizeof words) {
    memcpy(words, text.at, sizeof words);
    bits |= words[0] | words[1] | words[2] | words[3];
  }
  for (; text.at < text.end; text.at++) bits |= *text.at;
  return bits & EACH_BYTE(64);
}
