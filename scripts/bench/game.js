// The rows about the game: its exact table, factoring, and the choice of moves.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Core } from '../../web/solver/core.js';
import { root, run, which } from '../lib/run.js';
import { game, race, sampler } from './measure.js';

const { analyze, solveExactly } = game;

/** Compiles the textbook's table in its fastest build, and gives its function for the winner. */
async function textbookTable() {
  const wasm = join(root, 'build/textbook.wasm');
  mkdirSync(join(root, 'build'), { recursive: true });
  const flags = ['-O3', '-msimd128', '--no-entry', '-sSTANDALONE_WASM'];
  run('emcc', [...flags, 'scripts/bench/textbook.c', '-o', wasm]);
  const { instance } = await WebAssembly.instantiate(readFileSync(wasm));
  return /** @type {(n: number) => number} */ (instance.exports.winner);
}

export async function* sieve() {
  const textbook = await textbookTable();
  // These calls also let the engine optimise both sides, which it does only between calls.
  for (let small = 100_000; small < 100_010; small++) {
    assert.equal((await solveExactly(small)).winner, textbook(small));
  }
  const ours = () => solveExactly(4e6);
  const work = 'solveExactly for 4,000,000, beside the textbook table';
  yield { work, ...(await race(3, ours, () => textbook(4e6))), least: 20 };
}

export async function* scaling() {
  await solveExactly(2e6);
  const large = () => solveExactly(1e8);
  const small = async () => {
    for (let done = 0; done < 1e8; done += 2e6) await solveExactly(2e6);
  };
  const work = 'solveExactly for 10^8, beside 50 times for 2×10^6';
  yield { work, ...(await race(3, large, small)), least: 0.4 };
}

/** The hardest positions to list the moves of, beside a native program that only factors them. */
export async function* factoring() {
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
  const primesOf = (/** @type {bigint} */ n) => analyze(n).factors.map(({ prime }) => prime);
  const ours = () => numbers.map((n) => `${n}: ${primesOf(n).join(' ')}\n`).join('');
  assert.equal(ours(), gnu());
  const work = 'analyze on 1,000 products of two 32-bit primes, beside GNU factor';
  yield { work, ...(await race(5, ours, gnu)), least: 0.5 };
}

/** No public call gives one move or one length, so this row asks the wasm. */
export async function* moves() {
  const exact = new Core(1e9);
  const instant = new Core();
  /** @param {number} n */
  const lengthOf = (n) => exact.exports.lengthOf(exact.lengths, n);
  /** @param {number} n */
  const isBest = (n) =>
    lengthOf(n) ===
    1 + lengthOf(n - Number(instant.exports.chooseMove(instant.lengths, BigInt(n))));
  const half = sampler(2 ** 19 + 1, 5e8);
  for (const { side, odd, least } of [
    { side: 'winner', odd: 0, least: 85 },
    { side: 'loser', odd: 1, least: 70 },
  ]) {
    const best = Array.from({ length: 10000 }, () => 2 * half() + odd).filter(isBest);
    const work = `the ${side}'s truly best moves from 2^20 to 10^9, beside the exact table`;
    yield { work, figure: best.length / 100, unit: '% of 10,000 positions', least };
  }
}
