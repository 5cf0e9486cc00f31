#include "lines.h"

#include "items.h"

static void skip_markdown(Span *text) {
  do skip(text, WHITE);
  while (accept_any(text, "#|*|_|>"));
}

// Takes the first of the words that fits, and the marks behind it.
static bool accept_part(Span *text, const char *words) {
  if (!accept_any(text, words)) return false;
  skip_markdown(text);
  return true;
}

// Takes what numbers a heading, such as "2", "-2.", "1.2", "[2]" or "(stdin)".
// Gives how many digits it ends in, if no mark closes it: those may as well be a case.
static size_t skip_index(Span *text) {
  accept_part(text, "-");
  Span rest = *text;
  size_t digits = 0;
  if (accept_any(&rest, "(")) {
    digits = skip(&rest, DIGIT);
    skip(&rest, ~(Kinds)CLOSING);
  } else if (accept_any(&rest, "[")) {
    digits = skip(&rest, DIGIT);
  }
  if (rest.at != text->at && skip(&rest, CLOSING)) {
    *text = rest;
  } else {
    do digits = skip(text, DIGIT);
    while (accept_any(text, ".|-"));
  }
  skip_markdown(text);
  return accept_part(text, ".|-") ? 0 : digits;
}

// Takes a place in a series, as in "Second input" or "2. Input".
static bool accept_ordinal(Span *text) {
  Span rest = *text;
  const char *words = skip(&rest, DIGIT) ? ".|)" : "first|second|third|fourth|fifth|last|another";
  if (!accept_part(&rest, words)) return false;
  *text = rest;
  return true;
}

static bool accept_colon(Span *text) {
  // Some write ":-", but ":-5" has a negative number in it.
  return accept_part(text, ":- ") || (text->end - text->at == 2 && accept_any(text, ":-")) ||
         accept_part(text, ":|：");
}

Heading heading_of(Span line) {
  Heading heading = {.rest = {line.end, line.end}};
  if (!kind_after(line, DIGIT)) return heading;
  skip_markdown(&line);
  accept_part(&line, "- |• ");
  bool ordinal = accept_ordinal(&line);
  if (next_kind(line) != LETTER) return heading;
  bool sample = accept_part(&line, "samples|sample|examples|example");
  // An explanation may go through the sample's cases in such words.
  bool may_retell = ordinal && !sample;
  bool prefix = accept_part(&line, "test case|test|case|expected|your") || sample;
  skip_index(&line);
  bool whole = accept_part(&line, ":") || is_empty(line);

  if (!accept_part(&line, "inputs|input")) {
    bool other = accept_part(&line, "output|explanation|example|constraint");
    if (!may_retell && (other || sample || (prefix && whole))) heading.type = OTHER_HEADING;
    heading.announces_sample = sample && whole;
    return heading;
  }
  if (accept_part(&line, "format")) return (Heading){heading.rest, OTHER_HEADING};
  bool bracket = next_kind(line) == OPENING;
  size_t digits = skip_index(&line);
  bool colon = accept_colon(&line);
  if (may_retell) return (Heading){heading.rest, .unclear = !is_title(line)};
  bool like_a_case = !sample && (bracket || digits > 2);
  bool unclear = digits && !colon && (like_a_case || kind_after(line, SEPARATOR | SYMBOL) == DIGIT);
  sample |= accept_part(&line, "copy");
  while (!is_empty(line) && line.end[-1] == '*') line.end--;
  // Where it is unclear, words are left in `rest` to be refused, so that no sample is dropped.
  Span rest = line;
  bool prose = !colon && !sample && is_prose(rest) && !accept_any(&rest, "output");
  return prose ? heading : (Heading){line, INPUT_HEADING, sample, unclear};
}

bool is_decoration(Span line) {
  skip(&line, WHITE);
  if (accept_any(&line, "```|~~~")) {
    // The fence may name a language, but a number on its line is never skipped.
    while (accept_any(&line, "`|~")) continue;
    skip(&line, WHITE);
    if (skip(&line, LETTER) && !accept_any(&line, "++")) skip(&line, DIGIT);
  } else if (!accept_any(&line, "copy code|copy")) {
    return false;
  }
  return !kind_after(line, WHITE);
}

bool is_prose(Span line) {
  // A header may start with empty cells, quoted or not.
  do skip(&line, WHITE | COMMA | SEMICOLON);
  while (accept_any(&line, "\"\""));
  if (take_label(&line)) return false;
  skip(&line, QUOTE);
  return !take_label(&line) && (next_kind(line) == LETTER || peek(line) == '#');
}

bool is_title(Span line) {
  if (!is_prose(line)) return false;
  while (!is_empty(line)) {
    bool bracket = next_kind(line) & (OPENING | CLOSING);
    uint32_t code = take(&line);
    if (!bracket && code != '=' && code != ':') continue;
    skip(&line, WHITE | QUOTE);
    accept_part(&line, "+|-|−|.");
    if (next_kind(line) == DIGIT) return false;
  }
  return true;
}
