#include "answers.h"

#include <string.h>

#include "../game/rules.h"

const char *answer_word(Format format, bool first_player_wins) {
  static const char words[FORMATS][2][ANSWER_SIZE] = {
      {"NO", "YES"}, {"2", "1"}, {"false", "true"}, {"Bob", "Alice"}};
  return words[format][first_player_wins];
}

size_t write_answers(const List *values, Format format, char *out) {
  char lines[2][ANSWER_SIZE];
  size_t sizes[2];
  for (int wins = 0; wins < 2; wins++) {
    memcpy(lines[wins], answer_word(format, wins), ANSWER_SIZE);
    sizes[wins] = strlen(lines[wins]) + 1;
    lines[wins][sizes[wins] - 1] = '\n';
  }
  // Each line is stored whole, padding too, and the next one overwrites the padding: no branch.
  const uint64_t *items = values->items;
  size_t size = 0;
  for (size_t i = 0, count = values->count; i < count; i++) {
    bool wins = mover_wins(items[i]);
    memcpy(out + size, lines[wins], ANSWER_SIZE);
    size += sizes[wins];
  }
  return size;
}
