// Tables: a header line that names its columns, over rows of cells.
#pragma once

#include "span.h"

typedef struct {
  Span text;
  uint32_t delimiter; // A tab, semicolon or comma if the header has one; 0 for white space.
  size_t cells;       // Empty ones included.
  size_t width;       // Up to the last cell that is not empty.
  size_t n_columns;   // How many are named "n".
  size_t n_column;    // Which one is, from 0.
  bool ends_in_colon;
} Header;

typedef struct {
  size_t cells, width;
  Span n_cell;               // Empty if the row has none.
  const uint8_t *open_quote; // If a quoted cell goes on in the next line.
} Row;

// Reads a line as if it were a header.
Header header_of(Span line);

Row row_of(const Header *header, Span line);

// Whether `line` is the first row of a table with this header, of several columns.
bool heads_table(const Header *header, Span line);
