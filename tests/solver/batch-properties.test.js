import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { game } from '../support/package.js';

const { solveBatch } = game;

const number = fc
  .tuple(fc.integer({ min: 1, max: 64 }), fc.bigInt(0n, 2n ** 64n - 2n))
  .map(([bits, n]) => 1n + (n >> BigInt(64 - bits)));
const grouped = (n, mark) => String(n).replace(/\B(?=(\d{3})+$)/g, mark);
const superscript = (n) => [...String(n)].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[digit]).join('');
const bits = (n) => BigInt(n.toString(2).length);

const spelling = fc.constantFrom(
  String,
  (n) => `+${n}`,
  (n) => `0000${n}`,
  (n) => `${n}.0`,
  (n) => grouped(n, '_'),
  (n) => `"${grouped(n, ',')}"`,
  (n) => `“${grouped(n, '\u00a0')}”`,
  (n) => (n > 999999n ? grouped(n, '.') : `'${n}'`),
  (n) => (n < 2n ** 53n ? `${String(n).replace(/./, '$&.')}0e${String(n).length - 1}` : `${n}`),
  (n) => `2^${bits(n)} - ${2n ** bits(n) - n}`,
  (n) => `2**${bits(n) - 1n}+${n - 2n ** (bits(n) - 1n)}`,
  (n) => `2${superscript(bits(n))}−${2n ** bits(n) - n}`,
);
const written = fc.array(fc.tuple(number, spelling), { minLength: 1, maxLength: 30 });
const lineEnd = fc.constantFrom('\n', '\r\n', '\r', ' \n\n');

const layout = fc.constantFrom(
  (words, end) => [words.length, ...words].join(end),
  (words, end) => `\ufeff${words.length}${end}${words.join('\t')}${end}`,
  (words, end) => `[${words.join(`,${end}`)}]`,
  (words) => `T = ${words.length}; ${words.join('; ')}`,
  (words, end) => words.map((word) => `n = ${word}`).join(end),
  (words, end) => ['My cases, week 2', '```', words.length, ...words, '```'].join(end),
  (words, end) => ['id,n,note', ...words.map((word, id) => `${id},${word},ok`)].join(end),
  (words, end) => ['Sample Input:', words.length, ...words, 'Sample Output:', '1'].join(end),
  (words, end) => words.map((word) => `Input: N = ${word}${end}Output: true${end}`).join(''),
);

test('any list, in any spelling and layout, reads back the same', () => {
  fc.assert(
    fc.property(written, layout, lineEnd, (cases, lay, end) => {
      const { values, output } = solveBatch(
        lay(
          cases.map(([n, spell]) => spell(n)),
          end,
        ),
      );
      assert.deepEqual(
        [...values],
        cases.map(([n]) => n),
      );
      assert.equal(output, cases.map(([n]) => (n % 2n ? 'NO\n' : 'YES\n')).join(''));
    }),
    { seed: 4, numRuns: 3000 },
  );
});

test('the fast path equals the general one', () => {
  const line = fc.oneof(
    { weight: 30, arbitrary: number.map(String) },
    fc.constantFrom('', '0', '007', '7 8', '7x', 'n ='),
  );
  const outcome = (text, firstNumber) => {
    try {
      return { ...solveBatch(text, { firstNumber }) };
    } catch ({ problems }) {
      return problems.map(({ line, column, message }) => [line, column, message]);
    }
  };
  fc.assert(
    fc.property(
      fc.array(line, { size: 'medium', maxLength: 40 }),
      fc.boolean(),
      fc.constantFrom('auto', 'count', 'case'),
      lineEnd,
      (lines, counted, first, end) => {
        const all = counted ? [lines.length, ...lines] : lines;
        // The fast path runs only while the gap between numbers repeats. Spaces at a line's end
        // mean nothing, so a different number of them on each line leaves all to the general path.
        const ragged = all.map((line, index) =>
          index ? `${' '.repeat(index)}${end}${line}` : line,
        );
        assert.deepEqual(outcome(all.join(end), first), outcome(ragged.join(''), first));
      },
    ),
    { seed: 5, numRuns: 2000 },
  );
});
