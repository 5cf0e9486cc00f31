#include "count.h"

#include <string.h>

static void declare(Batch *batch, const Group *group, const Item *count) {
  size_t cases = batch->values.count - group->start;
  if (count->value != cases) report(&batch->problems, COUNT_MISMATCH, count->text, cases);
  list_push(&batch->counts, group->start);
  list_push(&batch->counts, cases);
}

void settle_count(Batch *batch, const Group *group, FirstNumber first_number) {
  // Beside a word that was refused, the number of cases is anyone's guess.
  if (group->spoiled) return;
  if (group->count.label) {
    declare(batch, group, &group->count);
    return;
  }
  List *values = &batch->values;
  if (values->count == group->start || group->first.label || first_number == FIRST_CASE) return;

  size_t others = values->count - group->start - 1;
  bool matches = group->first.value == others;
  if (first_number == FIRST_COUNT || (matches && group->first_alone)) {
    uint64_t *first = values->items + group->start;
    memmove(first, first + 1, others * sizeof *first);
    values->count--;
    declare(batch, group, &group->first);
  } else if (matches || group->first_alone) {
    Reason why = matches ? NOTICE_COUNT_NOT_ALONE : NOTICE_COUNT_DIFFERS;
    report_once(&batch->notices, why, group->first.text, others);
  }
}
