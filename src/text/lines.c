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

static void skip_index(Span *text) {
  skip(text, DIGIT);
  skip_markdown(text);
}

Heading heading_of(Span line) {
  Heading heading = {.rest = {line.end, line.end}};
  if (next_kind(line) == DIGIT) return heading;
  skip_markdown(&line);
  ACCEPT(&line, "- ", "• ");
  if (next_kind(line) != LETTER) return heading;
  heading.announces_sample = ACCEPT(&line, "samples", "sample", "examples", "example");
  ACCEPT(&line, "test cases", "test case", "tests", "test", "expected");
  skip_index(&line);
  ACCEPT(&line, ":");

  if (!ACCEPT(&line, "inputs", "input")) {
    bool other = heading.announces_sample || ACCEPT(&line, "output", "explanation", "constraint");
    heading.type = other ? OTHER_HEADING : NO_HEADING;
    return heading;
  }
  skip_index(&line);
  bool colon = ACCEPT(&line, ":", "：");
  heading.announces_sample |= ACCEPT(&line, "copy");
  if (colon || is_empty(line)) {
    heading.type = INPUT_HEADING;
    heading.rest = line;
  } else if (ACCEPT(&line, "format")) {
    heading.type = OTHER_HEADING;
  }
  return heading;
}

bool is_decoration(Span line) {
  skip(&line, WHITE);
  if (accept(&line, "```") || accept(&line, "~~~")) {
    // The fence may name a language, but a number on its line is never skipped.
    while (accept(&line, "`") || accept(&line, "~")) continue;
    skip(&line, WHITE);
    if (next_kind(line) == LETTER) skip(&line, ~(Kinds)SEPARATOR);
  } else if (!accept(&line, "copy")) {
    return false;
  }
  return !kind_after(line, WHITE);
}

bool is_prose(Span line) {
  skip(&line, WHITE | COMMA | SEMICOLON);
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
