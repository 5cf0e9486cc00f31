// Real programs for a judge's input: the lesson's, and others that a test writes.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/lib/run.js';
import { textbookTable } from '../../web/solver/textbook.js';
import { callsFrom } from '../../web/views/table/calls.js';
import { cli } from './cli.js';
import { scratchFolder } from './scratch.js';
import { tried } from './solution.js';

export const lessonProgram = (name) => join(root, 'web/listings', name);

export const lessonSource = (name) => readFileSync(lessonProgram(name), 'utf8');

/** Compiles C++ that must have no warnings, and gives the program's path. */
export function compiled(source) {
  const program = join(scratchFolder(), 'a.out');
  const flags = ['-std=c++11', '-O2', '-Wall', '-Wextra', '-Werror'];
  execFileSync('g++', [...flags, '-x', 'c++', '-', '-o', program], { input: source });
  return program;
}

/** What a command prints for an input. */
export const outputOf = ([program, ...args], input) =>
  execFileSync(program, args, { input, encoding: 'utf8', maxBuffer: Infinity });

const judgeInput = (cases) => `${cases.length}\n${cases.join('\n')}\n`;
const upTo = (length) => Array.from({ length }, (_, index) => index + 1);
const small = upTo(3000);
const large = [10n ** 9n, 2n ** 31n, 2n ** 53n, 2n ** 63n, 2n ** 64n - 2n];

/** Inputs that the whole program must get right. */
export const INPUTS = [[1], [9, 2], [...small, ...large.flatMap((n) => [n, n + 1n])]].map(
  judgeInput,
);

/** Who wins the lesson's other games, by their known formulas. */
const OTHER_GAMES = {
  'one-to-three': (n) => n % 4 !== 1,
  'no-one': (n) => n % 2 === 0 && ![2, 8, 32, 128, 512].includes(n),
};

/**
 * Tests the lesson's files in one language.
 * - `fileOf` gives the name of a method's file.
 * - `printed` gives what a function prints when a student adds the row and runs the file.
 * - `logged` gives, for a source, a command that reads N, and prints each call's N and each look-up.
 * - `moves` matches the function `moves`, and `otherMoves` has what replaces it in each other game.
 */
export function testLesson({ fileOf, printed, logged, moves, otherMoves }) {
  const functions = ['recursion', 'table', 'even'].map(fileOf);
  const solutions = [...functions, fileOf('parity')];

  test(`${fileOf('row')} and the solutions have lines that fit a phone`, () => {
    for (const name of [...solutions, fileOf('row')]) {
      assert.doesNotMatch(lessonSource(name), /.{39}/, name);
    }
  });

  for (const name of solutions) {
    test(`divisor-game test accepts ${name}`, () => {
      const size = functions.includes(name) ? [] : ['--max', '1000', '--count', '100'];
      const args = ['test', ...size, '--timeout', '60', lessonProgram(name)];
      const { status, stdout, stderr } = cli(args);
      assert.equal(status, 0, stderr + stdout);
    });
  }

  for (const name of functions) {
    test(`${name} with the row prints its answers for 1 to 30`, () => {
      const output = printed(lessonSource(name), lessonSource(fileOf('row')));
      assert.equal(output, 'false\ntrue\n'.repeat(15));
    });
  }

  test(`${fileOf('recursion')} makes the calls of the tree, with its memo and without`, () => {
    const source = lessonSource(fileOf('recursion'));
    const forgetful = source.replace(/^ *memo(\[n\] = |\.put\(n, )wins.*\n/m, '');
    assert.notEqual(forgetful, source);
    const [withMemo, without] = [source, forgetful].map(logged);
    for (const n of [9, 12, 15, 25]) {
      const calls = callsFrom(textbookTable(n), n);
      const listed = (some) => some.map((call) => `${call.n},`).join('');
      assert.equal(outputOf(without, `${n}`), listed(calls));
      assert.equal(outputOf(withMemo, `${n}`), listed(calls.filter((call) => call.memoRow >= 0)));
    }
  });

  test(`${fileOf('table')} makes the look-ups of the table`, () => {
    const command = logged(lessonSource(fileOf('table')));
    const lookups = textbookTable(50).flatMap((cell) => cell.lookups);
    assert.equal(outputOf(command, '50'), `${[50, ...lookups].join(',')},`);
  });

  for (const name of ['recursion', 'table'].map(fileOf)) {
    for (const [rules, wins] of Object.entries(OTHER_GAMES)) {
      test(`${name} solves ${rules} when only its moves change`, async () => {
        const source = lessonSource(name).replace(moves, otherMoves[rules]);
        const cases = [1000, ...upTo(40), 128, 512];
        const { answers, errors } = await tried(name, source, { cases });
        assert.equal(answers, cases.map((n) => (wins(n) ? 'YES' : 'NO')).join(' '), errors);
      });
    }
  }
}
