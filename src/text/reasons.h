// Why the core refuses something, or what it remarks on. A reason is the key of a sentence that the
// caller supplies, and its part before the point is the public code.
#pragma once

typedef const char *Reason;

#define EMPTY "empty"
#define NOT_A_NUMBER "not-a-number"
#define SEVERAL_NUMBERS "not-a-number.several"
#define UNPAIRED "not-a-number.unpaired"
#define LONE_LABEL "not-a-number.label"
#define NO_NUMBERS "not-a-number.none"
#define TITLE_WITH_VALUE "not-a-number.title"
#define MISSING_CELL "not-a-number.cell"
#define NOT_WHOLE "not-whole"
#define BELOW_RANGE "out-of-range.below"
#define ABOVE_RANGE "out-of-range.above"
#define ROUNDED_TEXT "rounded"
#define ROUNDED_DOUBLE "rounded.double"
#define AMBIGUOUS_GROUPS "ambiguous.groups"
#define AMBIGUOUS_POINT "ambiguous.point"
#define AMBIGUOUS_SIGN "ambiguous.sign"
#define AMBIGUOUS_COLUMN "ambiguous.column"
#define AMBIGUOUS_HEADER "ambiguous.header"
#define AMBIGUOUS_ROW "ambiguous.row"
#define AMBIGUOUS_TOTAL "ambiguous.total"
#define COUNT_MISMATCH "count-mismatch"
#define TOO_MANY_CASES "too-large.cases"
#define ILLEGAL_MOVE "illegal-move"
#define OUT_OF_MEMORY "out-of-memory"

#define NOTICE_TITLE "title-skipped"
#define NOTICE_COLUMN "column-read"
#define NOTICE_ROWS "rows-read"
#define NOTICE_SAMPLES "samples-read"
#define NOTICE_COUNT_DIFFERS "count-differs"
#define NOTICE_COUNT_NOT_ALONE "count-not-alone"

#define HINT_ANSWERED_COUNT "answered-count"
#define HINT_TOO_FEW "too-few"
#define HINT_TOO_MANY "too-many"
#define HINT_INVERTED "inverted"
#define HINT_CONSTANT "constant"
#define HINT_SPELLING "spelling"
