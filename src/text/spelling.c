#include "spelling.h"

#include <assert.h>
#include <string.h>

typedef enum { CAPITALS, FIRST_CAPITAL, SMALL_LETTERS, STYLES } Style;

static_assert(MAX_FORMATS * STYLES < 64, "Each spelling needs a bit.");

Spellings all_spellings(const Formats *formats) {
  return (UINT64_C(1) << (formats->count * STYLES)) - 1;
}

bool is_ascii_letter(int byte) {
  return (byte | LOWER_CASE_BIT) >= 'a' && (byte | LOWER_CASE_BIT) <= 'z';
}

static int in_case(int byte, bool capital) {
  if (!is_ascii_letter(byte)) return byte;
  return capital ? byte & ~LOWER_CASE_BIT : byte | LOWER_CASE_BIT;
}

static bool is_in_style(Span text, const char *word, Style style) {
  if (size_of(text) != strlen(word)) return false;
  for (size_t i = 0; word[i]; i++) {
    bool capital = style == CAPITALS || (style == FIRST_CAPITAL && i == 0);
    if (text.at[i] != in_case((uint8_t)word[i], capital)) return false;
  }
  return true;
}

Spellings spellings_of(Answer answer, const Formats *formats, Spellings among) {
  for (Spellings left = among; left; left &= left - 1) {
    int bit = __builtin_ctzll(left);
    const char *word = formats->items[bit / STYLES].words[answer.wins];
    if (!is_in_style(answer.text, word, (Style)(bit % STYLES))) among &= ~(UINT64_C(1) << bit);
  }
  return among;
}
