// The names that docs/api.md and docs/input.md show. To break one takes a step in CHANGELOG.md.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { dist, game, refusalOf } from '../support/package.js';

const { analyze, checkAnswers, parseNumber, solveBatch, solveExactly, trace, winner } = game;

/** Asserts the fields that are named, and lets there be more. */
function assertFields(actual, expected) {
  const named = Object.keys(expected).map((name) => [name, actual[name]]);
  assert.deepEqual(Object.fromEntries(named), expected);
}

test('the calls and their results', async () => {
  assert.deepEqual([winner(4), winner(5n), parseNumber('1e3')], [1, 2, 1000n]);
  assertFields(analyze(2), {
    winner: 1,
    length: 1,
    factors: [{ prime: 2n, power: 1 }],
    moves: [{ subtract: 1n, to: 1n, wins: true, length: 1 }],
  });
  const steps = [{ player: 1, from: 2n, subtract: 1n, to: 1n, quality: 'best' }];
  for (const played of [trace(2, { opening: [1], style: 'subtract-one' }), await solveExactly(2)]) {
    assertFields(played, { winner: 1, exact: true, omitted: 0n, steps });
  }
  assertFields(solveBatch('1 9', { format: 'alice-bob', firstNumber: 'count' }), {
    output: 'Bob\n',
    values: BigUint64Array.of(9n),
    declaredCount: 1,
    notices: [],
  });
  assertFields(checkAnswers('4 5 6', 'true true false', { format: 'true-false' }), {
    ok: false,
    wrong: 2,
    firstWrong: { index: 1, n: 5n, expected: 'false', got: 'true' },
  });
});

test('the codes of refusals, notices and hints', () => {
  const refusals = {
    empty: () => solveBatch(''),
    'not-a-number': () => winner('x'),
    'not-whole': () => winner(2.5),
    'out-of-range': () => winner(0),
    rounded: () => winner(2 ** 53),
    ambiguous: () => solveBatch('123,456'),
    'count-mismatch': () => solveBatch('T = 2\n5'),
    'too-large': () => solveBatch('7 '.repeat(2000001)),
    'illegal-move': () => trace(6, { opening: [4] }),
    'invalid-option': () => trace(6, { style: 'fast' }),
  };
  for (const [code, call] of Object.entries(refusals)) assert.equal(refusalOf(call).code, code);
  const [problem] = refusalOf(() => solveBatch('4\n x')).problems;
  assertFields(problem, { code: 'not-a-number', line: 2, column: 2, start: 3, end: 4, text: 'x' });

  const notices = {
    'title-skipped': 'Cases:\n4 5',
    'column-read': 'id,n\n1,4',
    'rows-read': '4 5\n6 7',
    'samples-read': 'Input: n = 4',
    'count-differs': '4\n5',
    'count-not-alone': '1 5',
  };
  for (const [code, text] of Object.entries(notices)) {
    assert.equal(solveBatch(text).notices[0].code, code);
  }

  const hints = {
    'answered-count': 'YES NO YES',
    'too-few': 'NO',
    'too-many': 'NO YES NO NO',
    inverted: 'YES NO',
    constant: 'NO NO',
    spelling: 'No Yes',
  };
  for (const [code, answers] of Object.entries(hints)) {
    assert.equal(checkAnswers('2\n9\n2', answers, { format: 'yes-no' }).hint.code, code);
  }
});

test("the wasm's winner, with no imports and no set-up", async () => {
  const { instance } = await WebAssembly.instantiate(readFileSync(join(dist, 'divisor-game.wasm')));
  assert.deepEqual([1e9, 9, 2.5, 0, 2 ** 53].map(instance.exports.winner), [1, 2, 0, 0, 0]);
});

test('the npm scripts and entry points', () => {
  const { scripts, exports } = JSON.parse(
    readFileSync(new URL('../../package.json', import.meta.url)),
  );
  for (const name of 'start build test test:slow test:hosts lint format fuzz bench'.split(' ')) {
    assert.ok(scripts[name], name);
  }
  for (const name of ['.', './element', './dist/*']) assert.ok(exports[name], name);
});
