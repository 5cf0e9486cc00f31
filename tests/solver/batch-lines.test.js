// The Cases view finds lines by itself, and must agree with the parser about them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Lines } from '../../web/views/batch/state/lines.js';
import { draftsOf, mended } from '../../web/views/batch/state/mending.js';
import { game } from '../support/package.js';

const { solveBatch } = game;

const RUNS = { seed: 1, numRuns: 200 };
const lineEnd = fc.constantFrom('\n', '\r\n', '\r', '\x85', '\u2028', '\u2029', '\n\r');
const textOf = (word, gap) =>
  fc
    .array(fc.tuple(word, gap), { minLength: 1, maxLength: 700, size: 'max' })
    .map((pairs) => pairs.flat().join(''));

function problemsOf(text) {
  try {
    solveBatch(text);
  } catch (error) {
    return error.problems;
  }
  assert.fail('The text was not refused.');
}

test('lines are numbered as the parser numbers them', () => {
  const text = textOf(fc.integer({ min: 1000 }), fc.oneof(lineEnd, lineEnd, fc.constant('\f\n')));
  const agrees = (text) => {
    const { values, lines: numbers, reading } = solveBatch(text);
    const lines = new Lines(text);
    const found = [...numbers].map((line) => BigInt(lines.opening(line, 20)));
    assert.deepEqual(found, [...values]);
    assert.equal(lines.count, reading.at(-1).to);
  };
  fc.assert(fc.property(text, agrees), RUNS);
});

test('each problem is in one small draft of one line, and mending changes nothing else', () => {
  const bad = fc.constantFrom('7x', '0', `7${'😀'.repeat(300)}`);
  const word = fc.oneof({ arbitrary: fc.constant('4321'), weight: 9 }, bad);
  const gap = fc.oneof({ arbitrary: fc.constantFrom(' ', '; '), weight: 40 }, lineEnd);
  const holds = (start) => {
    const text = `${start}7x`;
    const problems = problemsOf(text);
    const drafts = draftsOf(new Lines(text), problems);
    assert.deepEqual(
      drafts.flatMap((draft) => draft.problems),
      problems,
    );
    for (const { start, end, typed, problems } of drafts) {
      assert.match(typed, /^[^\n\r\x85\u2028\u2029\p{Surrogate}]{1,250}$/u);
      assert.ok(problems.every((problem) => start <= problem.start && problem.start < end));
    }
    assert.equal(mended(text, drafts), text);
  };
  fc.assert(fc.property(textOf(word, gap), holds), RUNS);
});
