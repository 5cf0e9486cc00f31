#include "sample.h"

#include "group.h"
#include "lines.h"
#include "plain.h"

typedef struct {
  Reading *reading;
  const Layout *layout;
  Group group;
} Sample;

static void refuse(Sample *sample, Reason reason, Span text) {
  report(&sample->reading->batch->problems, reason, text, 0);
}

// A first number and a labelled one need more than the fast path does.
static bool may_hurry(const Sample *sample) {
  const Reading *reading = sample->reading;
  return reading->pace == WITH_FAST_PATH && reading->batch->values.count > sample->group.start &&
         !reading->scanner.label;
}

// Reads to the end of a cell or of a line, and gives the number of items.
static size_t read_items(Sample *sample, Span *text) {
  Batch *batch = sample->reading->batch;
  Scanner *scanner = &sample->reading->scanner;
  size_t items = 0;
  for (Item item; !is_full(batch) && take_item(scanner, text, &item); items++) {
    add_item(sample->reading, &sample->group, &item, *text);
    if (scanner->in_cell || !may_hurry(sample)) continue;
    take_plain(batch, text, (Pattern){.gap = item.gap, .columns = 1});
    scanner->last_end = text->at;
  }
  if (scanner->label) give_role(batch, scanner->label == LABEL_T ? ROLE_COUNT : ROLE_CASES);
  return items;
}

static bool could_be_case(const Header *header, Span line) {
  Findings problems;
  problems.count = 0;
  Row row = row_of(header, line);
  bool is_row = header->width > 1 && row.cells >= header->width && count_numbers(row.n_cell);
  return is_row || read_single(line, &problems);
}

// Goes to the end of a row, whose lines all have one role. A stray quote may have put cases there.
static void reach_end_of(Sample *sample, Span row, Role role) {
  Reading *reading = sample->reading;
  Span rest = row;
  for (take_line(&rest); !is_empty(rest);) {
    pass_line(reading, role);
    Span line = take_line(&rest);
    if (could_be_case(&sample->layout->title, line)) refuse(sample, AMBIGUOUS_QUOTED, line);
  }
  give_role(reading->batch, role);
  reading->rest.at = row.end;
}

// Such as l000. A title starts with a letter, so that is the one character that may be a slip.
static bool is_like_number(Span title) {
  skip(&title, PADDING | QUOTE);
  take(&title);
  while (trim_any(&title, "\"|,|;")) continue;
  uint8_t mended[64] = {'1'};
  if (!kind_after(title, FILLER) || size_of(title) >= sizeof mended) return false;
  memcpy(mended + 1, title.at, size_of(title));
  Findings problems;
  problems.count = 0;
  return read_single((Span){mended, mended + 1 + size_of(title)}, &problems);
}

// The notice quotes the last title, which is the one that may be a bad first cell.
static void read_titles(Sample *sample) {
  const Layout *layout = sample->layout;
  Reading *reading = sample->reading;
  Span last = {0};
  size_t titles = 0;
  while (reading->rest.at < layout->body && has_more(reading)) {
    Span below = reading->rest, row = take_row(&below);
    Role role = row.at == layout->title.text.at && is_under_n(layout) ? ROLE_HEADER : ROLE_TITLE;
    if (is_blank(row) || !kind_after(row, SEPARATOR)) {
      role = ROLE_BLANK;
    } else if (!is_note(layout, row) && !is_title(row)) {
      refuse(sample, TITLE_WITH_VALUE, row);
      sample->group.spoiled = true;
    } else if (role == ROLE_HEADER) {
      report_once(&reading->batch->notices, NOTICE_COLUMN, row, 0);
    } else {
      last = row;
      titles++;
    }
    reach_end_of(sample, row, role);
    pass_line(reading, role);
  }
  if (titles == 0) return;
  sample->group.titled = true;
  Reason reason = titles == 1 && is_like_number(last) ? NOTICE_TITLE_LIKE_NUMBER : NOTICE_TITLE;
  report_once(&reading->batch->notices, reason, last, titles);
}

static void read_list(Sample *sample, bool commented) {
  Reading *reading = sample->reading;
  while (has_more(reading)) {
    if (commented && !is_blank(reading->rest)) skip_margin(&reading->rest);
    if (!is_blank(reading->rest)) read_items(sample, &reading->rest);
    pass_line(reading, ROLE_BLANK);
  }
  // "Test case N" over rows of two numbers, or a lone "n" over wide rows, may be meant as a header.
  const Header *title = &sample->layout->title;
  if (!title->n_columns || ends_in_colon(title->text) || sample->group.spoiled) return;
  Spread spread = spread_of(reading->batch, &sample->group);
  bool fits = spread.narrowest == spread.widest || spread.widest == title->width;
  bool headed = title->width == 1 ? spread.wide_line : fits && spread.narrowest > 1;
  if (spread.rows > 1 && headed) refuse(sample, AMBIGUOUS_HEADER, title->text);
}

static void read_column_line(Sample *sample, Span line) {
  const Group *group = &sample->group;
  bool second = sample->reading->batch->values.count == group->start + 1;
  Span rest = line;
  size_t width = read_items(sample, &rest);
  // Under a title of one word, T and a line of T cases are no column.
  bool counted = second && width == group->first.value && !is_under_n(sample->layout);
  if (width > 1 && !counted) refuse(sample, AMBIGUOUS_ROW, line);
}

// Whether this is the last row, lacks the index or name that the first has, and holds the sum of
// the others.
static bool adds_up(const Sample *sample, const Row *row, Span below) {
  const List *values = &sample->reading->batch->values;
  Kinds lead = kind_after(row->left, SEPARATOR);
  if (lead == DIGIT || kind_after(below, SEPARATOR)) return false;
  Span body = {sample->layout->body, below.end};
  Row first = row_of(&sample->layout->title, take_line(&body));
  if (kind_after(first.left, SEPARATOR) == lead) return false;
  uint64_t sum = 0;
  for (size_t i = sample->group.start; i + 1 < values->count; i++) sum += values->items[i];
  return values->count > sample->group.start + 2 && sum == values->items[values->count - 1];
}

static void read_row(Sample *sample, Span text) {
  const Header *header = &sample->layout->title;
  Row row = row_of(header, text);
  if (row.width == 0) return;
  size_t problems = sample->reading->batch->problems.count;
  const uint8_t *quote = open_quote(text);
  if (quote) refuse(sample, UNPAIRED, (Span){quote, quote + 1});
  Span cell = row.n_cell;
  size_t numbers = row.width > header->width ? 2 : read_items(sample, &cell);
  bool has_gap = !header->delimiter && row.width < header->width; // Spaces do not show where.
  if (numbers && has_gap) refuse(sample, AMBIGUOUS_SHORT, text);
  Span below = {text.end, sample->reading->rest.end};
  if (is_sum(&row) || adds_up(sample, &row, below)) refuse(sample, AMBIGUOUS_TOTAL, text);
  if (numbers != 1 && sample->reading->batch->problems.count == problems) {
    refuse(sample, numbers ? AMBIGUOUS_ROW : MISSING_CELL, text);
  }
}

static void read_table(Sample *sample) {
  Reading *reading = sample->reading;
  const Header *header = &sample->layout->title;
  if (header->width > 1 && header->n_columns != 1) {
    refuse(sample, AMBIGUOUS_COLUMN, header->text);
    while (has_more(reading)) pass_line(reading, ROLE_CASES);
  }
  Pattern pattern = {.columns = header->width, .column = header->n_column};
  pattern.delimiter = header->delimiter ? header->delimiter : ' ';
  reading->scanner.in_cell = true;
  while (has_more(reading)) {
    Span below = reading->rest, row = header->width > 1 ? take_row(&below) : take_line(&below);
    if (!is_blank(row) && header->width > 1) read_row(sample, row);
    if (!is_blank(row) && header->width == 1) read_column_line(sample, row);
    Role role = reading->batch->roles[reading->batch->line_count];
    reach_end_of(sample, row, role);
    pattern.gap = (Span){row.end, below.at};
    if (may_hurry(sample)) take_plain(reading->batch, &reading->rest, pattern);
    pass_line(reading, role);
  }
  reading->scanner.in_cell = false;
}

void read_sample(Reading *reading, const Layout *layout, Span lead, bool commented) {
  Under under = is_under_n(layout) ? UNDER_N : layout->is_table ? UNDER_HEADER : UNDER_NONE;
  Sample sample = {reading, layout, {reading->batch->values.count, under}};
  if (lead.at) {
    read_items(&sample, &lead);
    if (has_more(reading)) pass_line(reading, ROLE_HEADING);
  }
  read_titles(&sample);
  if (layout->is_table) {
    read_table(&sample);
  } else {
    read_list(&sample, commented);
  }
  if (is_full(reading->batch)) return;
  finish_items(&reading->scanner);
  close_group(reading, &sample.group);
}
