import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { assertLegal } from '../support/oracle.js';
import { game, refusalOf } from '../support/package.js';

const { analyze, trace, winner } = game;
const qualities = ({ steps }) => steps.map(({ quality }) => quality);

test('within the table, optimal play is the first move of analyze', () => {
  for (const n of [...Array.from({ length: 300 }, (_, index) => index + 1), 10 ** 6, 2 ** 20]) {
    const played = trace(n);
    assertLegal(n, played);
    assert.deepEqual([played.exact, played.steps.length], [true, analyze(n).length]);
    for (const { from, subtract, quality } of played.steps) {
      assert.deepEqual([subtract, quality], [analyze(from).moves[0].subtract, 'best']);
    }
  }
});

test('above it, play keeps the win, repeats itself, and ends within 1,500 moves', () => {
  // A winner who does not look ahead is led in circles from numbers that end in many equal bits.
  const examples = [2n ** 20n + 1n, 10n ** 9n, 2n ** 63n, 2n ** 64n - 1n, 2n ** 64n - 16385n];
  fc.assert(
    fc.property(fc.bigInt(2n ** 20n + 1n, 2n ** 64n - 1n), (n) => {
      const played = trace(n);
      assertLegal(n, played);
      assert.deepEqual([played.exact, played.winner], [false, winner(n)]);
      assert.ok(played.steps.length <= 1500);
      assert.deepEqual(
        qualities(played),
        played.steps.map(({ from }) => (from > 2 ** 20 ? 'sound' : 'best')),
      );
      assert.deepEqual(trace(played.steps[0].to).steps[0].subtract, played.steps[1].subtract);
    }),
    { seed: 2, numRuns: 25, examples: examples.map((n) => [n]) },
  );
});

test('subtract-one gives 10,000 steps and counts the rest', () => {
  const omitted = [
    [1, 0n],
    [10001, 0n],
    [10002, 1n],
    [2n ** 64n - 1n, 2n ** 64n - 10002n],
  ];
  for (const [n, count] of omitted) {
    const played = trace(n, { style: 'subtract-one' });
    assertLegal(n, played);
    assert.equal(played.omitted, count);
  }
});

test('an opening is graded', () => {
  const tutorial = trace(9, { opening: [3, '1', 1n, 1, 1, 1] });
  assertLegal(9, tutorial);
  assert.deepEqual(qualities(tutorial), ['inferior', 'inferior', 'best', 'best', 'best', 'best']);

  const thrown = trace(6, { opening: [2] });
  assert.deepEqual([thrown.winner, thrown.steps[0].quality], [2, 'blunder']);
  assert.equal(trace(10 ** 9, { opening: [2] }).steps[0].quality, 'blunder');
});

test('the usual shortcuts are not perfect', () => {
  const length = (n, move) => trace(n, { opening: [move] }).steps.length;
  assert.deepEqual([length(24, 3), length(24, 1), length(15, 1), length(15, 3)], [11, 9, 6, 8]);
});

test('an illegal move is refused by name', () => {
  const refusal = (n, opening) => refusalOf(() => trace(n, { opening }));
  assert.match(
    refusal(9, [3, 4]).message,
    /4 is not a proper divisor of 6, so it cannot be subtracted on turn 2/,
  );
  assert.match(
    refusal(2, [1, 1]).message,
    /1 is not a proper divisor of 1, so it cannot be subtracted on turn 2/,
  );
  for (const opening of [[2], [9], [18]]) assert.equal(refusal(9, opening).code, 'illegal-move');
  assert.equal(refusal(9, '3 1').code, 'invalid-option');
  assert.equal(refusalOf(() => trace(9, { style: 'fast' })).code, 'invalid-option');
});
