#include "batch.h"

#include "lines.h"
#include "plain.h"
#include "sample.h"

// A judge's page may describe the format under a bare "Input" before it gives its samples.
// Gives where the samples start, or NULL if the text has no input heading.
static const uint8_t *find_samples(Span text) {
  const uint8_t *first_input = NULL, *announcement = NULL;
  if (!may_have_letters(text)) return NULL;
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

// Whether an input heading has a description under it, or behind it, and no sample.
static bool describes_format(Heading heading, Span below) {
  if (!is_empty(heading.rest)) return is_title(heading.rest);
  skip(&below, WHITE | SYMBOL);
  return is_prose(take_line(&below));
}

// `heading` is empty for a text without headings.
static void finish_sample(Sample *sample, Span heading) {
  bool empty = sample->batch->values.count == sample->group.start && !sample->group.count.label;
  if (empty && !is_empty(heading)) report(&sample->batch->problems, NO_NUMBERS, heading, 0);
  sample_finish(sample);
}

static void read_samples(Sample *sample, Span text, Pace pace) {
  const uint8_t *samples_start = find_samples(text);
  Span first_heading = {0}, open_heading = {0};
  size_t samples = 0;
  while (!is_empty(text) && !batch_is_full(sample->batch)) {
    Span line = take_line(&text);
    Heading heading = samples_start ? heading_of(line) : (Heading){.type = NO_HEADING};
    if (heading.type != NO_HEADING) {
      finish_sample(sample, open_heading);
      open_heading = (Span){0};
    }
    bool opens = heading.type == INPUT_HEADING &&
                 (line.at >= samples_start || !describes_format(heading, text));
    if (heading.unclear && (opens || samples)) {
      report(&sample->batch->problems, AMBIGUOUS_HEADING, line, 0);
    }
    if (opens) {
      if (samples++ == 0) first_heading = line;
      open_heading = line;
      line = heading.rest;
      sample->past_titles |= !is_empty(line);
    }
    // A text without headings is one sample.
    if (samples_start && is_empty(open_heading)) continue;
    sample_read_line(sample, line);
    if (pace == WITH_FAST_PATH) sample_take_plain_lines(sample, &text);
  }
  finish_sample(sample, open_heading);
  if (samples > 0) report(&sample->batch->notices, NOTICE_SAMPLES, first_heading, samples);
}

static void check_size(Batch *batch, Span start) {
  if (batch->values.failed || batch->counts.failed) {
    report(&batch->problems, OUT_OF_MEMORY, start, 0);
  } else if (batch->values.count > MAX_CASES) {
    batch->problems.count = 0;
    report(&batch->problems, TOO_MANY_CASES, start, MAX_CASES);
  } else if (batch->values.count == 0 && batch->problems.count == 0) {
    // Titles are skipped only on the way to a number.
    if (batch->notices.count > 0) {
      report(&batch->problems, NO_NUMBERS, batch->notices.items[0].text, 0);
    } else {
      report(&batch->problems, EMPTY, start, 0);
    }
  }
}

void read_batch(Batch *batch, Span text, FirstNumber first_number, Pace pace) {
  list_clear(&batch->values);
  list_clear(&batch->counts);
  batch->problems.count = batch->notices.count = 0;
  Sample sample = {batch, first_number, .scanner = {.problems = &batch->problems}};
  if (kind_after(text, SEPARATOR)) read_samples(&sample, text, pace);
  check_size(batch, (Span){text.at, text.at});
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
