// One sample: a judge's input, or the whole text where it has no headings.
//
//   sample = {title} (header {row} | {items})
#pragma once

#include "count.h"
#include "table.h"

// Starts with `batch`, `first_number` and `scanner` set.
typedef struct {
  Batch *batch;
  FirstNumber first_number;
  Scanner scanner;
  bool past_titles;
  Header header; // The last title, until the first row shows whether it is a header.
  bool has_header;
  Group group;
  size_t rows, row_width;
  bool ragged;
} Sample;

void sample_read_line(Sample *sample, Span line);

// Does the same for all the plain lines at the front of the text, but fast. It may take none.
void sample_take_plain_lines(Sample *sample, Span *text);

// Settles the sample's count, and makes ready for the next sample.
void sample_finish(Sample *sample);
