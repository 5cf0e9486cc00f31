import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { bruteForce, properDivisors } from '../support/oracle.js';
import { dist, game, refusalOf } from '../support/package.js';

const { analyze, winner } = game;
const table = bruteForce(100000);
const factorsOf = (n) =>
  analyze(n)
    .factors.map(({ prime, power }) => `${prime}^${power}`)
    .join(' ');

test('the bare wasm module needs no imports and no set-up', async () => {
  const { instance, module } = await WebAssembly.instantiate(
    readFileSync(join(dist, 'divisor-game.wasm')),
  );
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  const answers = (...values) => values.map((n) => instance.exports.winner(n));
  assert.deepEqual(answers(1, 2, 9, 1e9, 2 ** 53 - 2, 2 ** 53 - 1), [2, 1, 2, 1, 1, 2]);
  assert.deepEqual(answers(0, -2, 2.5, 2 ** 53, Number.NaN, Infinity), [0, 0, 0, 0, 0, 0]);
});

test('winner and length match a brute-force search up to 100,000', () => {
  for (let n = 1; n < table.length; n++) {
    const { wins, length } = table[n];
    const analysis = analyze(n);
    assert.deepEqual(
      [winner(n), analysis.winner, analysis.length],
      [wins ? 1 : 2, wins ? 1 : 2, length],
    );
  }
});

test('moves come as quick wins, slow wins, slow losses, quick losses, larger first', () => {
  const rank = ({ wins, length }) => (wins ? length : 1000 - length);
  for (const n of [...Array.from({ length: 1500 }, (_, index) => index + 1), 83160, 98175]) {
    const expected = properDivisors(n)
      .sort((a, b) => b - a)
      .map((d) => ({
        subtract: BigInt(d),
        to: BigInt(n - d),
        wins: !table[n - d].wins,
        length: 1 + table[n - d].length,
      }))
      .sort((a, b) => rank(a) - rank(b));
    assert.deepEqual(analyze(n).moves, expected);
  }
});

test('lengths are known up to 2^20 and not above', () => {
  assert.equal(analyze(10 ** 6).length, 97);
  assert.equal(analyze(2 ** 20).length, analyze(2 ** 20).moves[0].length);
  const above = analyze(2 ** 20 + 1);
  assert.deepEqual(
    [above.length, ...new Set(above.moves.map(({ length }) => length))],
    [null, null],
  );
});

test('numbers that fool weaker methods are factored', () => {
  const known = [
    [1n, ''],
    [3215031751n, '151^1 751^1 28351^1'],
    [3825123056546413051n, '149491^1 747451^1 34233211^1'],
    [2n ** 64n - 1n, '3^1 5^1 17^1 257^1 641^1 65537^1 6700417^1'],
    [2n ** 64n - 59n, '18446744073709551557^1'],
    [2n ** 63n, '2^63'],
    [257n ** 7n, '257^7'],
    [4294967291n ** 2n, '4294967291^2'],
    [2642239n ** 3n, '2642239^3'],
    [4294967279n * 4294967291n, '4294967279^1 4294967291^1'],
  ];
  for (const [n, factors] of known) assert.equal(factorsOf(n), factors);
});

test('any product of two primes is split into them', () => {
  const primeFrom = (n) => (properDivisors(n).length === 1 ? BigInt(n) : primeFrom(n + 1));
  const prime = fc
    .tuple(fc.integer({ min: 9, max: 31 }), fc.nat())
    .map(([bits, n]) => primeFrom(2 ** bits + (n % 2 ** (bits - 1))));
  fc.assert(
    fc.property(prime, prime, (p, q) => {
      const [small, large] = p < q ? [p, q] : [q, p];
      const expected = p === q ? `${p}^2` : `${small}^1 ${large}^1`;
      assert.equal(factorsOf(p * q), expected);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('the number with most divisors has all its moves, the wins first', () => {
  const n = 18401055938125660800n;
  const { moves } = analyze(n);
  assert.equal(new Set(moves.map(({ subtract }) => subtract)).size, 184319);
  assert.ok(moves.every(({ subtract, to }) => n % subtract === 0n && to === n - subtract));
  assert.ok(
    moves.every(({ wins, to }, index) => wins === index < 23040 && wins === (to % 2n === 1n)),
  );
});

test('n is a number, a bigint or a string, and nothing else', () => {
  assert.deepEqual(
    [12, 12n, ' 12 ', 2n ** 64n - 1n, '9007199254740993'].map(winner),
    [1, 1, 1, 2, 2],
  );
  const refused = {
    'not-a-number': [
      Number.NaN,
      Infinity,
      null,
      undefined,
      true,
      [2],
      Object.create(null),
      Symbol('2'),
    ],
    'not-whole': [2.5, 1.234],
    'out-of-range': [0, -0, -2, 0n, -2n, 2n ** 64n],
    rounded: [2 ** 53, 1e21],
    empty: ['', ' '],
  };
  for (const [code, values] of Object.entries(refused)) {
    for (const n of values) assert.equal(refusalOf(() => winner(n)).code, code);
  }
  assert.equal(refusalOf(() => analyze(0)).name, 'DivisorGameError');
});
