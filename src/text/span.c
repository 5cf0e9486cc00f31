#include "span.h"

// A broken sequence decodes to some code point without reading past the span.
uint32_t take(Span *text) {
  if (is_empty(*text)) return 0;
  uint32_t code = *text->at++;
  if (code < 0xC0) return code;
  int more = code < 0xE0 ? 1 : code < 0xF0 ? 2 : 3;
  code &= 0x3FU >> more;
  for (; more > 0 && !is_empty(*text) && (*text->at & 0xC0) == 0x80; more--) {
    code = code << 6 | (*text->at++ & 0x3FU);
  }
  return code;
}

static uint32_t lower_case(uint32_t code) { return code >= 'A' && code <= 'Z' ? code + 32 : code; }

static Kinds ascii_kind(uint32_t code) {
  if (code >= '0' && code <= '9') return DIGIT;
  if (lower_case(code) >= 'a' && lower_case(code) <= 'z') return LETTER;
  // clang-format off
  switch (code) {
    case ' ':                        return SPACE;
    case '\t': case '\v': case '\f': return BLANK;
    case '\n': case '\r':            return LINE_END;
    case ',':                        return COMMA;
    case ';':                        return SEMICOLON;
    case '"': case '\'': case '`':   return QUOTE;
    case '(': case '[': case '{':    return OPENING;
    case ')': case ']': case '}':    return CLOSING;
    case '.':                        return POINT;
    default:                         return SYMBOL;
  }
  // clang-format on
}

// The first range that holds a code point gives its kind. The digits of other scripts must stay
// symbols: a line that starts with a letter may be skipped as a title, and a number never is.
static Kinds unicode_kind(uint32_t code) {
  static const struct {
    uint16_t first, last, kind;
  } ranges[] = {
      {0x0085, 0x0085, LINE_END}, {0x2028, 0x2029, LINE_END}, // next line, line and paragraph
      {0x00A0, 0x00A0, NO_BREAK}, {0x202F, 0x202F, NO_BREAK}, // no-break, narrow no-break
      {0x2007, 0x2007, NO_BREAK}, {0x2009, 0x2009, NO_BREAK}, // figure space, thin space
      {0x2000, 0x200F, BLANK},    {0x205F, 0x2060, BLANK},    // fixed-width and zero-width
      {0x202A, 0x202E, BLANK},    {0x2066, 0x2069, BLANK},    // direction marks
      {0x1680, 0x1680, BLANK},    {0x3000, 0x3000, BLANK},    // Ogham and ideographic spaces
      {0x180E, 0x180E, BLANK},    {0xFEFF, 0xFEFF, BLANK},    // vowel separator, byte-order mark
      {0x2018, 0x201A, QUOTE},    {0x201C, 0x201E, QUOTE},    // curly, single and double
      {0x00AB, 0x00AB, QUOTE},    {0x00BB, 0x00BB, QUOTE},    // guillemets
      {0x00D7, 0x00D7, SYMBOL},   {0x00F7, 0x00F7, SYMBOL},   // times, divided by
      {0x00C0, 0x02AF, LETTER},   {0x1E00, 0x1FFF, LETTER},   // Latin, accented Greek
      {0x0370, 0x065F, LETTER},   {0x0671, 0x06D3, LETTER},   // Greek to Arabic
      {0x0900, 0x0DFF, LETTER},   {0x0E01, 0x0E30, LETTER},   // Indic, Thai
      {0x10A0, 0x135A, LETTER},   {0x3041, 0x30FF, LETTER},   // Georgian to Ethiopic, kana
      {0x3400, 0x9FFF, LETTER},   {0xAC00, 0xD7A3, LETTER},   // Han, Hangul
  };
  // Each Indic script has 128 code points, with its digits at the same place.
  if (code >= 0x0900 && code <= 0x0DFF && code % 128 >= 0x66) return SYMBOL;
  for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
    if (code >= ranges[i].first && code <= ranges[i].last) return ranges[i].kind;
  }
  return SYMBOL;
}

// Nearly all text is ASCII, so its kinds are looked up. Other bytes, and ASCII ones that have not
// been met yet, have NOTHING here.
static uint16_t known_kinds[256];

Kinds next_kind(Span text) {
  if (is_empty(text)) return NOTHING;
  uint8_t byte = *text.at;
  if (byte >= 0x80) return unicode_kind(peek(text));
  if (!known_kinds[byte]) known_kinds[byte] = (uint16_t)ascii_kind(byte);
  return known_kinds[byte];
}

size_t skip(Span *text, Kinds kinds) {
  for (size_t count = 0;; count++) {
    const uint8_t *at = text->at, *end = text->end;
    for (; at < end && (known_kinds[*at] & kinds); at++) count++;
    text->at = at;
    if (at == end || known_kinds[*at] || !(next_kind(*text) & kinds)) return count;
    take(text);
  }
}

bool accept_any(Span *text, const char *words) {
  do {
    const uint8_t *at = text->at;
    bool fits = true;
    for (; *words && *words != '|'; words++) {
      fits = fits && at < text->end && lower_case(*at++) == lower_case((uint8_t)*words);
    }
    if (fits) {
      text->at = at;
      return true;
    }
  } while (*words++);
  return false;
}

Span take_line(Span *text) {
  Span start = *text;
  skip(text, ~(Kinds)LINE_END);
  Span line = consumed(start, *text);
  if (!accept_any(text, "\r\n")) take(text);
  return line;
}

bool at_word_end(Span text) { return !(kind_after(text, QUOTE) & ~(Kinds)SEPARATOR); }

void skip_word(Span *text) {
  while (!at_word_end(*text)) {
    skip(text, QUOTE);
    skip(text, ~(Kinds)SEPARATOR);
  }
}
