#include "findings.h"

#include <string.h>

void report(Findings *findings, Reason reason, Span text, size_t count) {
  size_t at = findings->count;
  if (findings->count < MAX_FINDINGS) findings->count++;
  for (; at > 0 && findings->items[at - 1].text.at > text.at; at--) {
    if (at < MAX_FINDINGS) findings->items[at] = findings->items[at - 1];
  }
  if (at < MAX_FINDINGS) findings->items[at] = (Finding){reason, text, count};
}

static bool have_one_code(Reason a, Reason b) {
  size_t length = strcspn(a, ".");
  return length == strcspn(b, ".") && memcmp(a, b, length) == 0;
}

void report_once(Findings *findings, Reason reason, Span text, size_t count) {
  for (size_t i = 0; i < findings->count; i++) {
    if (have_one_code(findings->items[i].reason, reason)) return;
  }
  report(findings, reason, text, count);
}

Place first_place(Span text) { return (Place){.rest = text, .line = 1, .column = 1}; }

void advance_place(Place *place, const uint8_t *at) {
  while (place->rest.at < at) {
    if (*place->rest.at >= ' ' && *place->rest.at < 0x80) {
      place->rest.at++;
      place->offset++;
      place->column++;
      continue;
    }
    bool line_end = next_kind(place->rest) == LINE_END;
    uint32_t code = take(&place->rest);
    bool byte_order_mark = code == 0xFEFF && place->offset == 0;
    place->offset += code > 0xFFFF ? 2 : 1;
    if (byte_order_mark || (code == '\r' && peek(place->rest) == '\n')) continue;
    place->line += line_end;
    place->column = line_end ? 1 : place->column + 1;
  }
}
