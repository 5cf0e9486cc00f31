#include "batch.h"

#include "lines.h"
#include "plain.h"
#include "sample.h"

// A judge's page may describe the format under a bare "Input" before it gives its samples.
// Gives where the samples start, or NULL if the text has no input heading.
static const uint8_t *find_samples(Span text) {
  const uint8_t *first_input = NULL, *announcement = NULL;
  while (!is_empty(text)) {
    Span line = take_line(&text);
    Heading heading = heading_of(line);
    if (!announcement && heading.announces_sample) announcement = line.at;
    if (heading.type != INPUT_HEADING) continue;
    if (announcement) return announcement;
    if (!first_input) first_input = line.at;
  }
  return first_input;
}

static bool opens_with_prose(Span text) {
  skip(&text, WHITE);
  return is_prose(take_line(&text));
}

static void read_samples(Sample *sample, Span text, const uint8_t *samples_start) {
  Span first_heading = {0};
  size_t samples = 0;
  bool inside = false;
  while (!is_empty(text) && !batch_is_full(sample->batch)) {
    Span line = take_line(&text);
    Heading heading = heading_of(line);
    if (heading.type == NO_HEADING) {
      if (inside) sample_read_line(sample, line);
      continue;
    }
    sample_finish(sample);
    inside = heading.type == INPUT_HEADING &&
             (line.at >= samples_start || !opens_with_prose((Span){heading.rest.at, text.end}));
    if (!inside) continue;
    if (samples++ == 0) first_heading = line;
    sample->past_titles |= !is_empty(heading.rest);
    sample_read_line(sample, heading.rest);
  }
  if (samples > 0) report(&sample->batch->notices, NOTICE_SAMPLES, first_heading, samples);
}

static void start_batch(Batch *batch) {
  list_clear(&batch->values);
  list_clear(&batch->counts);
  batch->problems.count = batch->notices.count = 0;
}

static void check_size(Batch *batch, Span text) {
  Span start = {text.at, text.at};
  if (batch->values.failed || batch->counts.failed) {
    report(&batch->problems, OUT_OF_MEMORY, start, 0);
  } else if (batch->values.count > MAX_CASES) {
    batch->problems.count = 0;
    report(&batch->problems, TOO_MANY_CASES, start, MAX_CASES);
  } else if (batch->values.count == 0 && batch->problems.count == 0) {
    // Titles and headings are skipped only on the way to a number.
    if (batch->notices.count > 0) {
      report(&batch->problems, NO_NUMBERS, batch->notices.items[0].text, 0);
    } else {
      report(&batch->problems, EMPTY, start, 0);
    }
  }
}

void read_batch_in_full(Batch *batch, Span text, FirstNumber first_number) {
  start_batch(batch);
  Sample sample = {batch, first_number, .scanner = {.problems = &batch->problems}};
  const uint8_t *samples_start = find_samples(text);
  if (samples_start) {
    read_samples(&sample, text, samples_start);
  } else if (kind_after(text, SEPARATOR)) {
    for (Span rest = text; !is_empty(rest) && !batch_is_full(batch);) {
      sample_read_line(&sample, take_line(&rest));
    }
  }
  sample_finish(&sample);
  check_size(batch, text);
}

void read_batch(Batch *batch, Span text, FirstNumber first_number) {
  start_batch(batch);
  if (!read_plain(text, &batch->values, MAX_CASES + 2)) {
    read_batch_in_full(batch, text, first_number);
    return;
  }
  Span rest = text;
  Group group = {.first = {take_line(&rest), batch->values.items[0]}, .first_alone = true};
  if (!batch_is_full(batch)) settle_count(batch, &group, first_number);
  check_size(batch, text);
}

uint64_t declared_count(const Batch *batch) {
  uint64_t sum = 0;
  for (size_t i = 1; i < batch->counts.count; i += 2) sum += batch->counts.items[i];
  return sum;
}

void batch_free(Batch *batch) {
  list_free(&batch->values);
  list_free(&batch->counts);
}
