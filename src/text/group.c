#include "group.h"

void add_item(Reading *reading, Group *group, const Item *item, Span rest) {
  Batch *batch = reading->batch;
  if (item->label == LABEL_T && group->count.label) close_group(reading, group);
  group->spoiled |= item->value == 0;
  give_role(batch, item->label == LABEL_T ? ROLE_COUNT : ROLE_CASES);
  if (item->label == LABEL_T) {
    group->count = *item;
    return;
  }
  if (batch->values.count == group->start) {
    // One comma opens a list that goes on below. More are the empty cells of a spreadsheet's row.
    skip(&rest, PADDING | QUOTE);
    group->first = *item;
    group->opens_list = item->in_brackets || skip(&rest, COMMA) == 1;
  }
  batch->lines[batch->values.count] = (uint32_t)batch->line_count + 1;
  batch->values.items[batch->values.count++] = item->value;
}

static bool declare(Batch *batch, const Group *group, const Item *count) {
  size_t cases = batch->values.count - group->start;
  if (count->value != cases) report(&batch->problems, COUNT_MISMATCH, count->text, cases);
  list_push(&batch->counts, group->start);
  list_push(&batch->counts, cases);
  return true;
}

// False if there is no count.
static bool settle_count(Batch *batch, const Group *group, FirstNumber first_number) {
  if (group->count.label) return declare(batch, group, &group->count);
  if (batch->values.count == group->start || group->first.label) return false;
  if (first_number == FIRST_CASE || group->under == UNDER_N) return false;

  uint64_t *values = batch->values.items + group->start;
  uint32_t *lines = batch->lines + group->start;
  size_t others = batch->values.count - group->start - 1;
  bool matches = *values == others, own_line = others == 0 || lines[1] > lines[0];
  bool alone = own_line && !group->opens_list;
  if (first_number == FIRST_COUNT || (matches && alone)) {
    if (own_line) batch->roles[*lines - 1] = ROLE_COUNT;
    memmove(values, values + 1, others * sizeof *values);
    memmove(lines, lines + 1, others * sizeof *lines);
    batch->values.count--;
    // A title usually heads a column, whose first cell may equal the count by chance.
    if (first_number == FIRST_AUTO && group->titled && spread_of(batch, group).widest == 1) {
      report_once(&batch->notices, NOTICE_COUNT_UNDER_TITLE, group->first.text, others);
    }
    return declare(batch, group, &group->first);
  }
  Reason why = NOTICE_COUNT_DIFFERS;
  if (matches) why = group->opens_list ? NOTICE_COUNT_OPENS_LIST : NOTICE_COUNT_NOT_ALONE;
  if (matches || alone) report_once(&batch->notices, why, group->first.text, others);
  return false;
}

Spread spread_of(const Batch *batch, const Group *group) {
  Spread spread = {0};
  const uint32_t *lines = batch->lines;
  size_t start = group->start, count = batch->values.count, plain = start;
  // Most texts have a case on every line, which is quicker to see than to tally.
  while (plain < count && lines[plain] - lines[start] == plain - start) plain++;
  if (plain == count) return (Spread){.rows = count - start, .narrowest = 1, .widest = 1};
  for (size_t i = start, next = i; i < count; i = next) {
    while (next < count && lines[next] == lines[i]) next++;
    size_t width = next - i;
    if (spread.rows++ == 0 || width < spread.narrowest) spread.narrowest = width;
    if (width > spread.widest) spread.widest = width;
    if (width > 1 && !spread.wide_line) spread.wide_line = lines[i];
    bool under_blank = i > start && batch->roles[lines[i] - 2] == ROLE_BLANK;
    if (under_blank && !spread.blank_line) spread.blank_line = lines[i] - 1;
  }
  return spread;
}

static void explain_lines(Batch *batch, const Group *group) {
  Spread spread = spread_of(batch, group);
  // Under a title a blank line is usual, but under a header it is an empty cell.
  size_t above = batch->lines[group->start] - 1;
  if (group->under && batch->roles[above - 1] == ROLE_BLANK) spread.blank_line = above;

  Span first = group->first.text;
  if (spread.narrowest < spread.widest) {
    report_once(&batch->notices, NOTICE_SPLIT, first, spread.wide_line);
  } else if (spread.widest > 1 && spread.rows > 1) {
    report_once(&batch->notices, NOTICE_ROWS, first, spread.widest);
  }
  if (spread.narrowest == 1 && spread.blank_line) {
    report_once(&batch->notices, NOTICE_BLANK, first, spread.blank_line);
  }
}

void close_group(Reading *reading, Group *group) {
  Batch *batch = reading->batch;
  // Beside a word that was refused, the number of cases is anyone's guess.
  bool settled = group->spoiled || settle_count(batch, group, reading->first_number);
  // In a column, what passes for T may be a case that an empty cell makes up for.
  bool doubtful = !settled || (group->under == UNDER_HEADER && !group->spoiled);
  if (doubtful && batch->values.count > group->start) explain_lines(batch, group);
  *group = (Group){batch->values.count, group->under};
}
