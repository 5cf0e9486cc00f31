#include "lines.h"

#include "items.h"

static void skip_markdown(Span *text) {
  do skip(text, WHITE);
  while (accept(text, "#") || accept(text, "*") || accept(text, "_") || accept(text, ">"));
}

// Takes the first of the words that fits, and the marks behind it.
static bool accept_any(Span *text, const char *const *words) {
  for (; *words; words++) {
    if (!accept(text, *words)) continue;
    skip_markdown(text);
    return true;
  }
  return false;
}

#define ACCEPT(text, ...) accept_any(text, (const char *const[]){__VA_ARGS__, NULL})

// Takes what numbers a heading, such as "2", "-2.", "1.2", "[2]" or "(stdin)".
// Says whether that ends in a bare digit, and so may as well be the first number of a list.
static bool skip_index(Span *text) {
  ACCEPT(text, "-");
  Span rest = *text;
  if (accept(&rest, "[") && skip(&rest, DIGIT) && accept(&rest, "]")) *text = rest;
  if (accept(text, "(")) {
    skip(text, ~(Kinds)CLOSING);
    take(text);
  }
  bool bare;
  do bare = skip(text, DIGIT);
  while (accept(text, ".") || accept(text, "-"));
  skip_markdown(text);
  return !ACCEPT(text, ".", "-") && bare;
}

// Takes a list's bullet or number, as in "- Input" or "2. Input".
static void skip_list_mark(Span *text) {
  Span rest = *text;
  if (skip(&rest, DIGIT) ? ACCEPT(&rest, ".", ")") : ACCEPT(&rest, "- ", "• ")) *text = rest;
}

static bool accept_colon(Span *text) {
  // Some write ":-", but ":-5" has a negative number in it.
  return ACCEPT(text, ":- ") || (text->end - text->at == 2 && accept(text, ":-")) ||
         ACCEPT(text, ":", "：");
}

Heading heading_of(Span line) {
  Heading heading = {.rest = {line.end, line.end}};
  if (!kind_after(line, DIGIT)) return heading;
  skip_markdown(&line);
  skip_list_mark(&line);
  if (next_kind(line) != LETTER) return heading;
  ACCEPT(&line, "first", "second", "third", "another");
  bool sample = ACCEPT(&line, "samples", "sample", "examples", "example");
  bool prefix = ACCEPT(&line, "test case", "test", "case", "expected", "your") || sample;
  skip_index(&line);
  bool whole = ACCEPT(&line, ":") || is_empty(line);

  if (!ACCEPT(&line, "inputs", "input")) {
    bool other = ACCEPT(&line, "output", "explanation", "example", "constraint");
    heading.type = other || sample || (prefix && whole) ? OTHER_HEADING : NO_HEADING;
    heading.announces_sample = sample && whole;
    return heading;
  }
  if (ACCEPT(&line, "format")) return (Heading){heading.rest, OTHER_HEADING};
  bool bare_index = skip_index(&line);
  bool unclear = bare_index && kind_after(line, WHITE | COMMA | SEMICOLON) == DIGIT;
  bool colon = accept_colon(&line);
  sample |= ACCEPT(&line, "copy");
  while (!is_empty(line) && line.end[-1] == '*') line.end--;
  // Where it is unclear, words are left in `rest` to be refused, so that no sample is dropped.
  Span rest = line;
  bool prose = !colon && !sample && is_prose(rest) && !accept(&rest, "output");
  return prose ? heading : (Heading){line, INPUT_HEADING, sample, unclear};
}

bool is_decoration(Span line) {
  skip(&line, WHITE);
  if (accept(&line, "```") || accept(&line, "~~~")) {
    // The fence may name a language, but a number on its line is never skipped.
    while (accept(&line, "`") || accept(&line, "~")) continue;
    skip(&line, WHITE);
    if (skip(&line, LETTER) && !accept(&line, "++")) skip(&line, DIGIT);
  } else if (!accept(&line, "copy code") && !accept(&line, "copy")) {
    return false;
  }
  return !kind_after(line, WHITE);
}

bool is_prose(Span line) {
  // A header may start with empty cells, quoted or not.
  do skip(&line, WHITE | COMMA | SEMICOLON);
  while (accept(&line, "\"\""));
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
    ACCEPT(&line, "+", "-", "−", ".");
    if (next_kind(line) == DIGIT) return false;
  }
  return true;
}
