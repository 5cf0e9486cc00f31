// Lines that hold no cases: code fences, titles, and the headings of a judge's page.
//
//   input heading = [prefix] "input" [index] [":"] ["copy"] rest
//   other heading = [prefix] ("output" | "explanation" | "constraints" | "input format") ...
//                 | prefix
//   prefix        = [[ordinal] ("sample" | "example")] ["test case" | "expected" | "your"]
//                   [index] [":"]
//
// in any letter case, behind a bullet or not, with Markdown's marks between the parts.
#pragma once

#include "span.h"

typedef enum { NO_HEADING, INPUT_HEADING, OTHER_HEADING } HeadingType;

typedef struct {
  Span rest; // What follows an input heading on its line.
  HeadingType type;
  bool announces_sample; // It says "Sample" or "Example", or has a Copy button.
  bool unclear;          // It has two readings, like "Input 4 6 8" or "Second input: 4".
} Heading;

Heading heading_of(Span line);

// A code fence, or a Copy button on a line of its own.
bool is_decoration(Span line);

// Whether the line starts with a letter or "#", and not with a label.
bool is_prose(Span line);

// Prose with no number right after "=", ":" or a bracket.
bool is_title(Span line);
