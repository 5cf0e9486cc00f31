#include "sample.h"

#include "lines.h"
#include "plain.h"

static bool under_n(const Sample *sample) { return sample->has_header && sample->header.n_columns; }

static void close_group(Sample *sample) {
  if (under_n(sample)) sample->group.first.label = LABEL_N;
  settle_count(sample->batch, &sample->group, sample->first_number);
  sample->group = (Group){.start = sample->batch->values.count};
}

// A number with one comma behind it opens a list that goes on below. More commas are the empty
// cells of a spreadsheet's row.
static bool opens_list(const Item *item, Span line) {
  Span rest = {item->text.end, line.end};
  skip(&rest, WHITE | QUOTE);
  return item->in_brackets || (skip(&rest, COMMA) == 1);
}

// Gives the number of items read.
static size_t read_items(Sample *sample, Span line) {
  Batch *batch = sample->batch;
  Group *group = &sample->group;
  size_t width = 0;
  Item item;
  for (Span rest = line; !batch_is_full(batch) && take_item(&sample->scanner, &rest, &item);) {
    width++;
    if (item.label == LABEL_T && group->count.label) close_group(sample);
    group->spoiled |= item.value == 0;
    if (item.label == LABEL_T) {
      group->count = item;
      continue;
    }
    if (batch->values.count == group->start) {
      group->first = item;
      group->first_alone = width == 1 && !kind_after(rest, SEPARATOR) && !opens_list(&item, line);
    }
    list_push(&batch->values, item.value);
  }
  return width;
}

// A spreadsheet's last row may hold the sum of the cases.
static bool is_total(Span line) {
  skip(&line, SEPARATOR);
  return accept_any(&line, "total") && at_word_end(line);
}

static void read_row(Sample *sample, Span line) {
  const Header *header = &sample->header;
  Findings *problems = &sample->batch->problems;
  if (header->n_columns != 1) return;
  Row row = row_of(header, line);
  if (row.width == 0) return;
  if (row.open_quote) report(problems, UNPAIRED, (Span){row.open_quote, row.open_quote + 1}, 0);
  size_t numbers = row.width > header->width ? 2 : read_items(sample, row.n_cell);
  if (is_total(line)) report(problems, AMBIGUOUS_TOTAL, line, 0);
  if (numbers != 1 && !sample->group.spoiled) {
    report(problems, numbers ? AMBIGUOUS_ROW : MISSING_CELL, line, 0);
  }
}

static void read_list(Sample *sample, Span line) {
  size_t width = read_items(sample, line);
  if (width == 0) return;
  if (sample->rows++ == 0) {
    sample->row_width = width;
    sample->has_header = sample->header.width == 1 && (width == 1 || header_of(line).cells == 1);
  }
  sample->ragged |= width != sample->row_width;
  // Under a title of one word, T and a line of T cases are no table.
  bool counted = !under_n(sample) && sample->rows == 2 && width == sample->group.first.value;
  if (sample->has_header && width > 1 && !counted) {
    report(&sample->batch->problems, AMBIGUOUS_ROW, line, 0);
  }
}

// Says whether the line stands above the first row, and so is done with.
static bool read_title(Sample *sample, Span line) {
  Header *last = &sample->header;
  if (last->width && !kind_after(line, WHITE | COMMA | SEMICOLON | QUOTE)) return true;
  sample->has_header = heads_table(last, line);
  // Under a lone "n", a word such as N/A is a bad case.
  bool lone_n = last->width == 1 && last->n_columns;
  sample->past_titles = sample->has_header || lone_n || !is_prose(line);
  if (sample->past_titles) return false;

  if (is_title(line)) {
    if (last->width) report_once(&sample->batch->notices, NOTICE_TITLE, last->text, 0);
    *last = header_of(line);
  } else {
    report(&sample->batch->problems, TITLE_WITH_VALUE, line, 0);
    sample->group.spoiled = true;
  }
  return true;
}

void sample_read_line(Sample *sample, Span line) {
  if (!kind_after(line, WHITE | COMMA | SEMICOLON) || is_decoration(line)) return;
  if (!sample->past_titles && read_title(sample, line)) return;
  if (sample->has_header && sample->header.width > 1) {
    read_row(sample, line);
  } else {
    read_list(sample, line);
  }
}

void sample_take_plain_lines(Sample *sample, Span *text) {
  // A first row, a first number and a labelled one each need more than adding to the list.
  List *values = &sample->batch->values;
  if (sample->rows == 0 || values->count == sample->group.start || sample->scanner.label) return;
  size_t lines = take_plain_lines(text, values, MAX_CASES + 2);
  sample->rows += lines;
  sample->ragged |= lines > 0 && sample->row_width != 1;
}

// "Test case N" over rows of two numbers, or a lone "n" over several wide rows, may well be meant
// as a header. A bad case may be all that makes its row wide, and is reported by itself.
static bool is_misfit_header(const Sample *sample) {
  const Header *title = &sample->header;
  if (sample->has_header || !title->n_columns || title->ends_in_colon) return false;
  if (sample->group.spoiled) return false;
  return sample->rows > 1 && sample->row_width > 1 && (title->width == 1 || !sample->ragged);
}

// Says what became of the last title, and of rows without a header.
static void explain_layout(const Sample *sample) {
  Batch *batch = sample->batch;
  const Header *header = &sample->header;
  if (sample->has_header && header->width > 1 && header->n_columns != 1) {
    report(&batch->problems, AMBIGUOUS_COLUMN, header->text, 0);
  } else if (is_misfit_header(sample)) {
    report(&batch->problems, AMBIGUOUS_HEADER, header->text, 0);
  } else if (header->width) {
    report_once(&batch->notices, under_n(sample) ? NOTICE_COLUMN : NOTICE_TITLE, header->text, 0);
  }
  if (sample->rows > 1 && sample->row_width > 1 && !sample->ragged) {
    report_once(&batch->notices, NOTICE_ROWS, sample->group.first.text, sample->row_width);
  }
}

void sample_finish(Sample *sample) {
  if (!batch_is_full(sample->batch)) {
    finish_items(&sample->scanner);
    explain_layout(sample);
    close_group(sample);
  }
  *sample = (Sample){
      .batch = sample->batch,
      .first_number = sample->first_number,
      .scanner = sample->scanner,
      .past_titles = sample->past_titles,
      .group = sample->group,
  };
}
