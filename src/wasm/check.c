// The export that checks a program's output.
#include "../text/check.h"
#include "batch.h"
#include "reply.h"

// Takes two lines: the word for a win, and the word for a loss.
static Format take_format(Span *words) {
  Span wins = take_line(words);
  return format_of(wins, take_line(words));
}

// `known_words` has the two lines of every format, and `judge_words` those of one or of none.
EXPORT(checkAnswers)
Reply export_check_answers(Span text, Span first_number, Span answers, Span known_words,
                           Span judge_words) {
  const Batch *batch = start_batch_reply(text, first_number);
  if (!batch) return finish_reply();
  Formats formats = {0};
  while (!is_empty(known_words) && formats.count < MAX_FORMATS) {
    formats.items[formats.count++] = take_format(&known_words);
  }
  bool has_judge = !is_empty(judge_words);
  Format judge = take_format(&judge_words);
  static Check check;
  check = check_answers(batch, answers, &formats, has_judge ? &judge : NULL);

  put_bool("ok", check.ok);
  put_bool("accepted", check.accepted);
  put_number("cases", batch->values.count);
  put_number("given", check.given);
  put_number("wrong", check.wrong);
  put_bigint("smallestWrong", check.smallest_wrong);
  put_word("row", check.row);
  put_word("hint", check.hint.reason);
  if (!is_empty(check.hint.text)) put_text("quoted", check.hint.text);
  if (check.hint.wrong_from) {
    put_bigint("rightUpTo", check.hint.right_up_to);
    put_bigint("wrongFrom", check.hint.wrong_from);
  }
  if (check.wrong) {
    put_number("index", check.index);
    put_bigint("n", batch->values.items[check.index]);
    const uint8_t *expected = (const uint8_t *)check.expected;
    put_text("expected", (Span){expected, expected + strlen(check.expected)});
    put_text("got", check.got);
  }
  return finish_reply();
}
