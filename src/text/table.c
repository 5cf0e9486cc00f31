#include "table.h"

#include "items.h"
#include "lines.h"

// Takes one cell and the delimiter behind it, and says whether there was a delimiter.
// Between double quotes a delimiter is plain text.
static bool take_cell(Span *line, uint32_t delimiter, Span *cell) {
  if (!delimiter) skip(line, WHITE);
  *cell = (Span){line->at, line->at};
  for (bool quoted = false; !is_empty(*line); cell->end = line->at) {
    bool white = next_kind(*line) & (SPACE | BLANK);
    uint32_t code = take(line);
    quoted ^= code == '"';
    if (quoted) continue;
    if (delimiter ? code == delimiter : white) return delimiter || kind_after(*line, WHITE);
  }
  return false;
}

static bool is_blank(Span cell) { return !kind_after(cell, WHITE | QUOTE); }

static bool is_named_n(Span cell) {
  skip(&cell, WHITE | QUOTE);
  return accept_any(&cell, "n:|n") && is_blank(cell);
}

static uint32_t delimiter_of(Span line) {
  for (const char *delimiter = "\t;,"; *delimiter; delimiter++) {
    Span rest = line, cell;
    if (take_cell(&rest, (uint8_t)*delimiter, &cell)) return (uint8_t)*delimiter;
  }
  return 0;
}

Header header_of(Span line) {
  Header header = {.text = line, .delimiter = delimiter_of(line)};
  for (Span rest = line; kind_after(rest, WHITE);) {
    skip(&rest, WHITE);
    header.ends_in_colon = take(&rest) == ':';
  }
  // Programs that save a table of plain text mark its header as a comment.
  if (!header.delimiter) accept_any(&line, "# ");
  for (bool more = true; more; header.cells++) {
    Span cell;
    more = take_cell(&line, header.delimiter, &cell);
    if (!is_blank(cell)) header.width = header.cells + 1;
    if (is_named_n(cell) && header.n_columns++ == 0) header.n_column = header.cells;
  }
  return header;
}

Row row_of(const Header *header, Span line) {
  Row row = {.n_cell = {line.end, line.end}};
  for (const uint8_t *at = line.at; at < line.end; at++) {
    if (*at == '"') row.open_quote = row.open_quote ? NULL : at;
  }
  for (bool more = true; more; row.cells++) {
    Span cell;
    more = take_cell(&line, header->delimiter, &cell);
    if (is_blank(cell)) continue;
    row.width = row.cells + 1;
    if (row.cells == header->n_column) row.n_cell = cell;
  }
  return row;
}

bool heads_table(const Header *header, Span line) {
  if (header->width < 2 || header->ends_in_colon) return false;
  if (header->delimiter && header->n_columns) return true;
  // "4, 6" and "n = 4" are no rows, whatever the number of words in the title above.
  Span rest = line;
  skip(&rest, WHITE);
  if (take_label(&rest) || (!header->delimiter && delimiter_of(line) == ',')) return false;
  Row row = row_of(header, line);
  bool fits = row.cells == header->cells || row.width == header->width;
  bool comment = !header->delimiter && *header->text.at == '#';
  if (!header->n_columns) return fits && !comment && !is_title(line);
  // A row may start with a name, and then only its number under "n" tells it from a title.
  // It may also start with an index that the header leaves out, which makes it too wide to read.
  bool has_number = kind_after(row.n_cell, ~(Kinds)(DIGIT | LETTER)) == DIGIT;
  return (fits || row.cells == header->cells + 1) && (has_number || !is_title(line));
}
