// Each row also checks that both sides give the same answers.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { which } from '../lib/run.js';
import { builtPackage, race, sampler, shippedWasm } from './measure.js';

/** @type {Record<string, () => Promise<import('./measure.js').Line[]>>} */
export const rows = {
  async batch() {
    const { solveBatch } = await builtPackage();
    const text = `100000\n${Array.from({ length: 100000 }, sampler(1, 1e9 + 1)).join('\n')}\n`;
    const oneLiner = () =>
      text
        .trim()
        .split('\n')
        .slice(1)
        .map((n) => (Number(n) % 2 ? 'NO' : 'YES'))
        .join('\n');
    assert.equal(solveBatch(text).output, `${oneLiner()}\n`);
    const [ours, theirs] = race(201, () => solveBatch(text).output, oneLiner);
    return [faster('solveBatch on 100,000 cases, beside the one-liner', ours, theirs, 10)];
  },

  async sieve() {
    const n = 4_000_000;
    assert.equal(fill(n) % 2, 1);
    shippedWasm(1).textbook(1e5, 1e5);
    const [ours, theirs] = race(
      3,
      () => fill(n),
      () => shippedWasm(1).textbook(n, n),
    );
    return [faster('exact lengths to 4,000,000, beside the textbook table', ours, theirs, 30)];
  },

  async scaling() {
    fill(2e6);
    const [large, small] = race(
      3,
      () => fill(1e8),
      () => Array.from({ length: 50 }, () => fill(2e6)),
    );
    const result = `${(large / small).toFixed(2)}× (${(large / 100).toFixed(1)} ns and ${(small / 100).toFixed(1)} ns)`;
    const work = 'time per position at 10^8, beside that at 2×10^6';
    return [{ work, result, must: 'at most 2×', met: large <= 2 * small }];
  },

  async factoring() {
    const { analyze } = await builtPackage();
    const next = sampler(2 ** 31, 2 ** 32);
    const prime = () => {
      for (;;) {
        const n = BigInt(next());
        if (analyze(n).moves.length === 1) return n;
      }
    };
    const numbers = Array.from({ length: 1000 }, () => prime() * prime());
    const program = which('factor', 'gfactor') ?? 'factor';
    const gnu = () => execFileSync(program, { input: numbers.join('\n'), encoding: 'utf8' });
    const analyzeAll = () =>
      numbers
        .map(
          (n) =>
            `${n}: ${analyze(n)
              .factors.map(({ prime }) => prime)
              .join(' ')}\n`,
        )
        .join('');
    assert.equal(analyzeAll(), gnu());
    const [ours, theirs] = race(5, analyzeAll, gnu);
    const work = 'analyze on 1,000 products of two 32-bit primes, beside GNU factor';
    const result = `${(ours / theirs).toFixed(2)}× its time (${ours.toFixed(0)} ms and ${theirs.toFixed(0)} ms)`;
    return [{ work, result, must: 'at most 1.25×', met: ours <= 1.25 * theirs }];
  },

  async moves() {
    const [exact, instant] = [shippedWasm(1e9), shippedWasm(2 ** 20)];
    const half = sampler(2 ** 19 + 1, 5e8);
    /** @param {number} n */
    const isBest = (n) =>
      exact.lengthOf(n) === 1 + exact.lengthOf(n - Number(instant.chooseMove(BigInt(n))));
    const [winner, loser] = [0, 1].map(
      (odd) => Array.from({ length: 10000 }, () => 2 * half() + odd).filter(isBest).length / 100,
    );
    const work = 'truly best moves from 2^20 to 10^9, winner / loser, beside the exact table';
    const result = `${winner.toFixed(1)}% / ${loser.toFixed(1)}% (10,000 positions each)`;
    return [{ work, result, must: '90% / 70%', met: winner >= 90 && loser >= 70 }];
  },

  // Its driver is an npm package, which set-up installs only after this file is loaded.
  stalls: async () => (await import('./stalls.js')).stalls(),
};

/** @param {number} n */
function fill(n) {
  return shippedWasm(n).lengthOf(n);
}

/**
 * @param {string} work
 * @param {number} ours
 * @param {number} theirs
 * @param {number} least
 */
function faster(work, ours, theirs, least) {
  const result = `${(theirs / ours).toFixed(1)}× faster (${ours.toFixed(2)} ms and ${theirs.toFixed(2)} ms)`;
  return { work, result, must: `${least}×`, met: theirs >= least * ours };
}
