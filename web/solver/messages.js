/** The solver's sentences. A key's part before the point is the public code. */
export const messages = {
  thousands: ',',

  empty: 'Enter a whole number, such as 12.',
  'empty.batch': 'There are no cases. Enter some numbers, one on each line.',
  'not-a-number': '“{text}” is not a number. Write it like 42, 1e9 or 10^9+7.',
  'not-a-number.several': '“{text}” is more than one number. Keep just one.',
  'not-a-number.unpaired': '“{text}” has no partner. Add one or remove it.',
  'not-a-number.label': '“{text}” has no number after it. Add one.',
  'not-a-number.title':
    '“{text}” could be a title or a case. Remove it, or write n = before the number.',
  'not-a-number.cell': 'The row “{text}” has no number under n. Add one.',
  'not-a-number.none': 'No number was found in or under “{text}”. Add the cases.',
  'not-a-number.statement':
    'This looks like a problem’s statement with no sample in it. Paste its sample input too.',
  'not-a-number.workbook':
    'This is a workbook or an archive, not text. Save the sheet as CSV, and use that file.',
  'not-a-number.type': 'Expected text, but got {text}. Pass a string.',
  'not-a-number.moves': '“{text}” cannot be read as a move. Write the moves like 3 1 1.',
  'not-whole': '“{text}” is not a whole number. Remove the fraction.',
  'out-of-range.below': '“{text}” is too small. Use 1 or more.',
  'out-of-range.above': '“{text}” is too large. Use 2^64−1 or less.',
  'out-of-range.exact': '{n} is too large to solve exactly. Use {limit} or less.',
  rounded: '“{text}” may be rounded, and the last digit decides the game. Write out every digit.',
  'rounded.double': '{text} is above 2^53−1 and may be rounded. Pass a bigint or a string.',
  'ambiguous.groups':
    '“{text}” could be one number or several. Write {joined} for one, or {apart} for a list.',
  'ambiguous.point': '“{text}” could be {joined}, or have a decimal point. Write plain digits.',
  'ambiguous.sign':
    '“{text}” could be one number or two. Remove the space for one, or add a comma for two.',
  'ambiguous.invisible':
    '“{text}” has an invisible character in it, so it could be two numbers. Type it again.',
  'ambiguous.quoted':
    '“{text}” stands in a quoted cell, and could be a case. Close the quote above, or join the lines.',
  'ambiguous.column': 'Any column of “{text}” could hold the cases. Name exactly one of them n.',
  'ambiguous.header':
    '“{text}” could be a title or a header. Remove it, or give each column a one-word name.',
  'ambiguous.heading': '“{text}” could be a heading or a case. Write Input: before the cases.',
  'ambiguous.row':
    '“{text}” is wider than its header, so it could be one case or several. Give each a row.',
  'ambiguous.short':
    '“{text}” has fewer cells than its header, and spaces do not show which is empty. Fill it in.',
  'ambiguous.total': '“{text}” could be a case or a sum. Remove or rename the row.',
  'count-mismatch':
    'T is {text}, but {count} {count:case follows|cases follow}. Correct T or the cases.',
  'too-large.cases': 'There are more than {count} cases. Split them up.',
  'too-large.count': 'A test holds at most {count} cases. Ask for fewer.',
  'too-large.reading':
    'The text changes between kinds of line more than {count} times. Split it up.',
  'too-large.text': 'The text has more than {count} characters. Split it up.',
  'illegal-move':
    '{subtract} is not a proper divisor of {from}, so it cannot be subtracted on turn {index}.',
  'invalid-option': '“{text}” is not valid for {name}. Use {choices}.',
  'out-of-memory': 'There is not enough memory for this. Try something smaller.',
  place: 'Line {line}, column {column}',

  'title-skipped': 'Skipped {count:the title|{count} titles, the last being} “{text}”.',
  'title-skipped.number': 'Skipped “{text}” as a title, but it may be a mistyped number.',
  'column-read': 'Read only the column n of “{text}”.',
  'rows-read': 'Each row has {count} numbers, and all were read. To read one column, head it n.',
  'blank-skipped': 'Skipped line {count}, which is empty. Empty cells get no answer.',
  'line-split': 'Line {count} has several numbers, and each was read as a case.',
  'samples-read': 'Read only the {count:sample input|{count} sample inputs}, from “{text}” on.',
  'count-differs':
    '{text} is read as a case, not as T, since {count} {count:number follows|numbers follow} it.',
  'count-not-alone': '{text} is read as a case, not as T, since it is not alone on its line.',
  'count-not-alone.list': '{text} is read as a case, not as T, since it opens a list.',
  'count-under-title':
    '{text} is read as the count T, since {count} {count:number follows|numbers follow} it. ' +
    'Under a title, it may be a case.',

  'answered-count': 'Your program answers T too. Read the count first, then that many cases.',
  'too-few': 'Too few answers: {given} for {cases} {cases:case|cases}. The output stops there.',
  'too-few.gaps':
    'Too few answers: {given} for {cases} cases. If it skips a case, the later answers are out of place.',
  'too-few.none': 'There are no answers at all. Did your program crash before it printed any?',
  'too-few.joined': 'The answers run together, as in “{text}”. End each one with a new line.',
  'too-many': 'Too many answers: {given} for {cases} {cases:case|cases}.',
  inverted: 'Every answer is inverted. Swap the two words.',
  constant: 'Every answer is the same.',
  spelling: 'A judge would reject the spelling: it expects exactly {words}.',
  'spelling.mixed':
    'A judge would reject “{text}”: it expects one pair of words in one style, such as YES / NO or Yes / No.',
  'extra-words': 'A judge would reject the extra text, such as “{text}”. Print only the answers.',
  'unknown-words': '“{text}” is not a known answer. The known ones are {known}.',
  'other-game':
    'These answers fit another game, Codeforces 1537D, in which subtracting 1 is not allowed. ' +
    'Here it is, so 2, 8 and 32 win too.',
  'from-size':
    'The answers are right up to {right}, and wrong from {from}. Does a table end there, or a number type?',

  'why.win': '{n} is a win: it has a move that leaves {to}, a loss.',
  'why.no-move': '{n} is a loss: it has no move.',
  'why.one-move': '{n} is a loss: its only move leaves {to}, a win.',
  'why.loss': '{n} is a loss: its moves leave {to}, and each of those is a win.',
};
