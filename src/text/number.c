#include "number.h"

#include <math.h>

// Arithmetic stops at CEILING, which leaves room for the 2^64 in "2^64 - 1".
__extension__ typedef unsigned __int128 Wide;
static const Wide CEILING = (Wide)1 << 66;

static const Kinds GAP = SPACE | NO_BREAK;

// A number being read. The first refusal stands.
typedef struct {
  Span rest;
  Surroundings around;
  Reason refusal;
} Parser;

static inline void refuse(Parser *parser, Reason reason) {
  if (!parser->refusal) parser->refusal = reason;
}

static inline Wide capped(Wide value) { return value < CEILING ? value : CEILING; }

static bool accept_minus(Span *text) { return accept_any(text, "-|−"); }

// Most numbers never need the slower wide multiplication.
static inline Wide with_digit(Wide value, unsigned digit) {
  return value < UINT64_MAX / 10 ? (uint64_t)value * 10 + digit : capped(value * 10 + digit);
}

// Takes `mark` only if a digit follows it.
static bool accept_before_digit(Span *text, const char *mark) {
  Span rest = *text;
  if (!accept_any(&rest, mark) || next_kind(rest) != DIGIT) return false;
  *text = rest;
  return true;
}

// The value of the first `places` digits in a span, with zeros added if it has fewer.
// A later digit other than 0 is a fraction.
static Wide value_of(Parser *parser, Span digits, int64_t places) {
  Wide value = 0;
  while (!is_empty(digits)) {
    unsigned digit = take(&digits) - '0';
    if (digit > 9) continue;
    if (places-- > 0) {
      value = with_digit(value, digit);
    } else if (digit > 0) {
      refuse(parser, NOT_WHOLE);
    }
  }
  for (; places > 0 && value > 0 && value < CEILING; places--) value = with_digit(value, 0);
  return value;
}

static Wide take_digits(Parser *parser) {
  Span start = parser->rest;
  size_t places = skip(&parser->rest, DIGIT);
  if (places == 0) refuse(parser, NOT_A_NUMBER);
  return value_of(parser, consumed(start, parser->rest), (int64_t)places);
}

// A run of digit groups joined by one kind of mark, such as 1,000,000 or 4,15,6.
typedef struct {
  Span rest;
  size_t groups, places;
  bool regular; // Shaped like thousands.
  bool lakhs;   // Shaped like 12,34,567, as thousands are grouped in India.
  bool padded;  // A later group is like 050, which a list would not hold.
} Run;

static Run scan_run(Span text, Kinds marks) {
  size_t size = skip(&text, DIGIT);
  Run run = {.rest = text, .groups = 1, .places = size, .regular = size >= 1 && size <= 3};
  while (next_kind(text) & marks) {
    take(&text);
    skip(&text, INVISIBLE);
    bool zero_first = peek(text) == '0';
    size_t previous = size;
    size = skip(&text, DIGIT);
    if (size == 0) break;
    run.rest = text;
    run.groups++;
    run.places += size;
    run.regular &= size == 3;
    run.padded |= size == 3 && zero_first && previous <= 3;
    run.lakhs = size == 3 && previous == 2;
  }
  return run;
}

// Takes digits grouped in thousands, and gives how many; 0 if they are not grouped.
static size_t take_groups(Parser *parser) {
  Kinds mark = kind_after(parser->rest, DIGIT) & (parser->around.group_marks | POINT);
  if (!mark) return 0;
  Run run = scan_run(parser->rest, mark & GAP ? GAP & parser->around.group_marks : mark);
  if (run.groups == 1) return 0;
  bool thousands = run.regular && peek(parser->rest) != '0';

  if (mark == POINT) {
    if (!thousands || (run.groups == 2 && !at_word_end(run.rest))) return 0;
    if (run.groups == 2) refuse(parser, AMBIGUOUS_POINT);
    if (next_kind(run.rest) == POINT) refuse(parser, NOT_A_NUMBER);
  } else {
    bool quoted = parser->around.after_quote && kind_after(run.rest, POINT | DIGIT) == QUOTE;
    if (!run.regular && !run.padded && !(quoted && run.lakhs)) return 0;
    bool evident = parser->around.by_itself || (mark != SPACE && (quoted || run.padded));
    evident |= mark == NO_BREAK && parser->around.in_cell;
    if (!thousands || !evident) refuse(parser, AMBIGUOUS_GROUPS);
  }
  parser->rest = run.rest;
  return run.places;
}

// Gives the number of digits taken.
static size_t take_whole(Parser *parser) {
  size_t places = take_groups(parser);
  if (places > 0) return places;
  places = skip(&parser->rest, DIGIT);
  while (places > 0 && accept_before_digit(&parser->rest, "_")) {
    places += skip(&parser->rest, DIGIT);
  }
  return places;
}

static int take_superscript(Span *text) {
  static const char digits[][4] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  if (next_kind(*text) != SYMBOL) return -1;
  for (int digit = 0; digit < 10; digit++) {
    if (accept_any(text, digits[digit])) return digit;
  }
  return -1;
}

// Says whether a power follows, and gives its exponent.
static bool take_power(Parser *parser, Wide *exponent) {
  Span rest = parser->rest;
  skip(&rest, GAP);
  if (accept_any(&rest, "^|**")) {
    skip(&rest, GAP);
    parser->rest = rest;
    *exponent = take_digits(parser);
    return true;
  }
  const uint8_t *start = parser->rest.at;
  for (int digit; (digit = take_superscript(&parser->rest)) >= 0;) {
    *exponent = with_digit(*exponent, (unsigned)digit);
  }
  return parser->rest.at != start;
}

static Wide raised(Wide base, Wide exponent) {
  if (base <= 1 && (exponent > 0 || base == 0)) return base;
  if (base >> 33 && exponent > 1) return CEILING;
  Wide value = 1;
  for (; exponent > 0 && value < CEILING; exponent--) value = capped(value * base);
  return value;
}

// Says whether an exponent follows, and moves the decimal point by it.
static bool take_exponent(Parser *parser, int64_t *places) {
  bool up = accept_before_digit(&parser->rest, "e+");
  bool down = accept_before_digit(&parser->rest, "e-");
  if (!up && !down && !accept_before_digit(&parser->rest, "e")) return false;
  if (up) refuse(parser, ROUNDED_TEXT);
  Wide exponent = take_digits(parser);
  int64_t shift = exponent < INT32_MAX ? (int64_t)exponent : INT32_MAX;
  *places += down ? -shift : shift;
  return true;
}

static Wide take_offset(Parser *parser, Wide value) {
  Span rest = parser->rest;
  bool gap_before = skip(&rest, GAP) > 0;
  bool minus = accept_minus(&rest);
  if (!minus && !accept_any(&rest, "+")) return value;
  bool gap_after = skip(&rest, GAP) > 0;
  parser->rest = rest;
  Wide offset = take_digits(parser);
  // In a list, "10^9 +7" may as well be two numbers.
  if (gap_before && !gap_after && !parser->around.by_itself) refuse(parser, AMBIGUOUS_SIGN);
  if (value == CEILING) return value;
  if (!minus) return value + offset;
  return value > offset ? value - offset : 0;
}

// Programs print a double with 15 to 17 digits. From 2^53 on, a double has lost its last one.
static bool may_be_rounded(Span digits, Wide value) {
  enum { DIGITS_OF_DOUBLE = 15 };
  size_t significant = 0;
  while (!is_empty(digits)) {
    unsigned digit = take(&digits) - '0';
    significant += digit <= 9 && (digit > 0 || significant > 0);
  }
  return significant >= DIGITS_OF_DOUBLE && value >> 53 && value < CEILING;
}

static Wide take_magnitude(Parser *parser) {
  Span start = parser->rest;
  int64_t places = (int64_t)take_whole(parser);
  Span digits = consumed(start, parser->rest);
  Wide exponent = 0;
  if (places > 0 && take_power(parser, &exponent)) {
    return take_offset(parser, raised(value_of(parser, digits, places), exponent));
  }
  if (accept_before_digit(&parser->rest, ".")) skip(&parser->rest, DIGIT);
  digits = consumed(start, parser->rest);
  if (is_empty(digits)) refuse(parser, NOT_A_NUMBER);
  if (!take_exponent(parser, &places)) return value_of(parser, digits, places);
  Wide value = value_of(parser, digits, places);
  if (may_be_rounded(digits, value)) refuse(parser, ROUNDED_TEXT);
  return take_offset(parser, value);
}

Number take_number(Span *text, Surroundings around) {
  Parser parser = {.rest = *text, .around = around};
  bool negative = accept_minus(&parser.rest);
  if (!negative) accept_any(&parser.rest, "+");
  Wide value = take_magnitude(&parser);

  if (!at_word_end(parser.rest)) {
    parser.refusal = next_kind(parser.rest) == INVISIBLE ? AMBIGUOUS_INVISIBLE : NOT_A_NUMBER;
  }
  if (negative || value == 0) refuse(&parser, BELOW_RANGE);
  if (value > UINT64_MAX) refuse(&parser, ABOVE_RANGE);
  skip_word(&parser.rest);
  *text = parser.rest;
  return (Number){parser.refusal ? 0 : (uint64_t)value, parser.refusal};
}

Number number_from_double(double value) {
  if (!isfinite(value)) return (Number){0, NOT_A_NUMBER};
  if (value != trunc(value)) return (Number){0, NOT_WHOLE};
  if (value < 1) return (Number){0, BELOW_RANGE};
  if (value >= 0x1p53) return (Number){0, ROUNDED_DOUBLE};
  return (Number){(uint64_t)value, NULL};
}
