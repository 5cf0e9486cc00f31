import assert from 'node:assert/strict';
import { test } from 'node:test';
import { docText } from '../support/docs.js';
import { game, refusalOf } from '../support/package.js';

function rowsOf(heading) {
  const lines = docText('input', heading).split('\n');
  const rows = lines.filter((line) => line.startsWith('| ')).slice(1);
  assert.ok(rows.length > 10);
  return rows.map((row) =>
    row
      .split('|')
      .slice(1)
      .map((cell) => cell.trim().replaceAll('`', '').replaceAll('⏎', '\n')),
  );
}

test('docs/input.md: what it calls accepted is read as it says', () => {
  for (const [, text, cases] of rowsOf('Accepted'))
    assert.equal(game.solveBatch(text).values.join(', '), cases);
});

test('docs/input.md: what it calls refused has the code that it says', () => {
  for (const [text, code] of rowsOf('Refused'))
    assert.equal(refusalOf(() => game.solveBatch(text)).code, code, text);
});
