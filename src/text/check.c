#include "check.h"

#include <string.h>

#include "../game/rules.h"
#include "spelling.h"
#include "split.h"

// Fewer right values of N than this say nothing about where the faults start.
enum { FEWEST_RIGHT_BELOW = 10 };

typedef struct {
  size_t given, right;
  size_t said[2];  // How many answers say that the first player loses, and wins.
  size_t wrong[2]; // How many are wrong for an even N, and for an odd one.
  size_t fit_other_game;
  uint64_t smallest_wrong, largest_wrong;
  Spellings spellings; // Without a judge: those that fit all the answers so far.
  char row[ROW_LENGTH];
  // The first of each kind, or an empty one:
  Answer first_known, first_loss, first_wrong;
  size_t first_wrong_index;
  Span unknown, extra, misspelled;
} Tally;

// Codeforces 1537D forbids subtracting 1. There the odd powers of two lose too: 2, 8, 32 and so on.
static bool wins_other_game(uint64_t position) {
  const uint64_t odd_bits = 0xAAAAAAAAAAAAAAAA;
  bool power_of_two = (position & (position - 1)) == 0;
  return mover_wins(position) && !(power_of_two && (position & odd_bits));
}

static void note_known(Tally *tally, Answer answer, uint64_t position) {
  tally->said[answer.wins]++;
  tally->fit_other_game += answer.wins == wins_other_game(position);
  if (position <= ROW_LENGTH && (tally->row[position - 1] == '?' || !is_right(answer, position))) {
    tally->row[position - 1] = answer.wins ? 'W' : 'L';
  }
  if (!tally->first_known.format) tally->first_known = answer;
  if (!tally->first_loss.format && !answer.wins) tally->first_loss = answer;
}

static void note_spelling(Tally *tally, Answer answer, const Formats *formats,
                          const Format *judge) {
  if (!judge) tally->spellings = spellings_of(answer, formats, tally->spellings);
  bool fits = judge ? is_exactly(answer.text, judge->words[answer.wins]) : tally->spellings != 0;
  if (!fits && is_empty(tally->misspelled)) tally->misspelled = answer.text;
}

static void note_wrong(Tally *tally, Answer answer, uint64_t position) {
  tally->wrong[position % 2]++;
  if (position < tally->smallest_wrong) tally->smallest_wrong = position;
  if (position > tally->largest_wrong) tally->largest_wrong = position;
  if (is_empty(tally->unknown) && !answer.format) tally->unknown = answer.text;
  if (is_empty(tally->first_wrong.text)) {
    tally->first_wrong = answer;
    tally->first_wrong_index = tally->given;
  }
}

// To a judge, anything between two answers but ASCII white space is extra.
static void note_gap(Tally *tally, Span gap) {
  skip_ascii_white(&gap);
  if (is_empty(gap) || !is_empty(tally->extra)) return;
  tally->extra.at = gap.at;
  take(&gap); // It may be a line end of Unicode's.
  tally->extra.end = take_line(&gap).end;
}

static Tally tally_of(Output output, const Format *judge) {
  const List *values = &output.batch->values;
  Tally tally = {.smallest_wrong = UINT64_MAX, .spellings = all_spellings(output.formats)};
  memset(tally.row, '?', ROW_LENGTH);
  Span rest = output.text;
  accept_any(&rest, "\uFEFF");
  for (Answer answer; take_answer(&output, &answer); tally.given++) {
    if (tally.given >= values->count) continue;
    uint64_t position = values->items[tally.given];
    note_gap(&tally, consumed(rest, answer.text));
    rest.at = answer.text.end;
    if (answer.format) {
      note_known(&tally, answer, position);
      note_spelling(&tally, answer, output.formats, judge);
    }
    if (is_right(answer, position)) {
      tally.right++;
    } else {
      note_wrong(&tally, answer, position);
    }
  }
  note_gap(&tally, rest);
  if (is_empty(tally.first_wrong.text)) tally.first_wrong_index = tally.given;
  return tally;
}

// 0 if there is none.
static uint64_t largest_below(const List *values, uint64_t bound) {
  uint64_t largest = 0;
  for (size_t i = 0; i < values->count; i++) {
    if (values->items[i] < bound && values->items[i] > largest) largest = values->items[i];
  }
  return largest;
}

// Past the end of a table or a type, answers are right only by chance: on one side of the parity,
// at least half of them are wrong. A few stray faults get no hint.
static Hint hint_on_size(const List *values, const Tally *tally) {
  uint64_t from = tally->smallest_wrong, right = from;
  for (int i = 0; i < FEWEST_RIGHT_BELOW; i++) right = largest_below(values, right);
  if (!right || from == tally->largest_wrong) return (Hint){0};

  size_t beyond[2] = {0};
  for (size_t i = 0; i < values->count; i++)
    beyond[values->items[i] % 2] += values->items[i] >= from;
  for (int parity = 0; parity < 2; parity++) {
    if (tally->wrong[parity] > 0 && 2 * tally->wrong[parity] >= beyond[parity]) {
      return (Hint){HINT_FROM_SIZE, .right_up_to = largest_below(values, from), .wrong_from = from};
    }
  }
  return (Hint){0};
}

static Hint hint_on_count(Output output, const Tally *tally) {
  if (tally->given > output.batch->values.count) {
    return (Hint){answers_counts_too(output) ? HINT_ANSWERED_COUNT : HINT_TOO_MANY};
  }
  if (tally->given == 0) return (Hint){HINT_NO_OUTPUT};
  bool joined = is_run_together(output.formats, tally->unknown);
  return joined ? (Hint){HINT_RUN_TOGETHER, tally->unknown} : (Hint){HINT_TOO_FEW};
}

static Hint hint_on_spelling(const Tally *tally, const Format *judge) {
  if (is_empty(tally->misspelled)) return (Hint){0};
  return judge ? (Hint){HINT_SPELLING} : (Hint){HINT_MIXED_WORDS, tally->misspelled};
}

static Hint hint_for(Output output, const Tally *tally, const Format *judge) {
  size_t cases = output.batch->values.count;
  if (tally->given != cases) return hint_on_count(output, tally);
  if (tally->right == cases) {
    if (!is_empty(tally->misspelled)) return hint_on_spelling(tally, judge);
    return (Hint){is_empty(tally->extra) ? NULL : HINT_EXTRA_WORDS, tally->extra};
  }
  if (!is_empty(tally->unknown)) return (Hint){HINT_UNKNOWN_WORDS, tally->unknown};
  if (cases > 1 && !(tally->said[false] && tally->said[true])) return (Hint){HINT_CONSTANT};
  if (cases > 1 && tally->right == 0) return (Hint){HINT_INVERTED};
  if (cases > 1 && tally->fit_other_game == cases) return (Hint){HINT_OTHER_GAME};
  Hint hint = hint_on_size(&output.batch->values, tally);
  return hint.reason ? hint : hint_on_spelling(tally, judge);
}

// "1" is a word of two formats. The output's own word for a loss tells which, or else the judge's.
// NULL if nothing does.
static const Format *format_like(Answer model, const Format *of_loss, const Format *judge) {
  if (!model.format) return judge;
  if (of_loss && is_any(model.text, of_loss->words[model.wins])) return of_loss;
  return model.wins && is_any(model.text, "1") ? judge : model.format;
}

// Writes an answer in the format and letter case of the given ones.
static void spell_like(const Tally *tally, const Formats *formats, const Format *judge, bool wins,
                       char *out) {
  Answer model = tally->first_wrong.format ? tally->first_wrong : tally->first_known;
  const Format *format =
      format_like(model, tally->first_loss.format, model.format || judge ? judge : formats->items);
  static const Format either = {{"0 or 2", "1"}};
  memcpy(out, (format ? format : &either)->words[wins], ANSWER_SIZE);
  if (!format || !model.format || is_exactly(model.text, format->words[model.wins])) return;
  for (size_t i = 0; out[i]; i++) {
    uint8_t like = model.text.at[i > 0 && size_of(model.text) > 1];
    if (!is_ascii_letter(like) || !is_ascii_letter(out[i])) continue;
    out[i] = (char)((out[i] & ~LOWER_CASE_BIT) | (like & LOWER_CASE_BIT));
  }
}

Check check_answers(const Batch *batch, Span answers, const Formats *formats, const Format *judge) {
  const List *values = &batch->values;
  Output output = open_output(answers, formats, batch);
  Tally tally = tally_of(output, judge);
  Check check = {
      .ok = tally.right == values->count && tally.given == values->count,
      .given = tally.given,
      .wrong = values->count - tally.right,
      .smallest_wrong = tally.largest_wrong ? tally.smallest_wrong : 0,
      .hint = hint_for(output, &tally, judge),
      .index = tally.first_wrong_index,
      .got = tally.first_wrong.text,
  };
  memcpy(check.row, tally.row, ROW_LENGTH);
  check.accepted = check.ok && !check.hint.reason;
  if (check.wrong) {
    bool wins = mover_wins(values->items[check.index]);
    spell_like(&tally, formats, judge, wins, check.expected);
  }
  return check;
}
