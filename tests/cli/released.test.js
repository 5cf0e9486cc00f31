// The names that docs/cli.md and docs/api.md show. To break one takes a step in CHANGELOG.md.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/lib/run.js';
import { cli } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';

const files = {
  in: '2\n9\n2\n',
  out: 'NO\nYES\n',
  'two.js': 'function wins(n) { return n % 2 === 0; }\nfunction loses(n) { return n % 2 === 1; }\n',
  'one.cjs': "console.log(require('fs').readFileSync(0, 'utf8') % 2 ? 'NO' : 'YES');\n",
};

// The arguments, the exit status, and the output where a program may read it.
const RUNS = [
  ['--help', 0],
  ['solve', 0, 'YES\n'],
  ['solve --first-number auto --format yes-no', 0, 'YES\n'],
  ['solve in --first-number count --format 1-2', 0, '2\n1\n'],
  ['solve in --first-number case --format true-false', 0, 'true\nfalse\ntrue\n'],
  ['solve in --format alice-bob', 0, 'Bob\nAlice\n'],
  ['solve in --format 1-0', 0, '0\n1\n'],
  ['solve in --format First/Second', 0, 'Second\nFirst\n'],
  ['solve --judge leetcode', 0, 'true\n'],
  ['solve --judge geeksforgeeks', 0, 'True\n'],
  ['solve in --judge win-or-lose', 0, 'NO\nYES\n'],
  ['solve in --judge codechef', 0, 'BOB\nALICE\n'],
  ['solve in --judge ninja-fight', 0, '2\n1\n'],
  ['solve --judge tom-and-jerry', 0, '1\n'],
  ['solve --unknown', 2],
  ['generate --judge leetcode --count 5 --max 100 --seed 7', 0, '5\n1\n2\n3\n99\n100\n'],
  ['check in out --judge codechef --format yes-no --first-number count', 0],
  ['check in out --format 1-2', 1],
  ['test --judge leetcode --count 3 --max 9 --seed 7 --timeout 60 --function wins two.js', 0],
  ['test --format yes-no --count 1 --timeout 60 --one-per-run -- NODE one.cjs', 0],
];

test('commands, flags and exit statuses', () => {
  for (const [line, status, stdout] of RUNS) {
    const args = line.split(' ').map((word) => (word === 'NODE' ? process.execPath : word));
    const run = cli(args, { input: '12', files, realClock: true });
    assert.equal(run.status, status, `${line}\n${run.stderr}`);
    if (stdout) assert.equal(run.stdout, stdout, line);
  }
});

test('--output', () => {
  const file = join(scratchFolder(), 'output');
  for (const [line, text] of [
    ['solve', 'YES\n'],
    ['generate --count 1', '1\n1\n'],
  ]) {
    cli([...line.split(' '), '--output', file], { input: '12' });
    assert.equal(readFileSync(file, 'utf8'), text);
  }
});

// The npm scripts, the entry points and the wasm's export are in tests/solver/released.test.js.
test("the package's command, exported names and built files", async () => {
  const { bin } = JSON.parse(readFileSync(join(root, 'package.json')));
  assert.equal(bin['divisor-game'], 'cli/divisor-game.js');
  const exported = {
    'divisor-game':
      'analyze checkAnswers DivisorGameError generateCases parseNumber solveBatch solveExactly trace winner',
    'divisor-game/element': 'DivisorGameElement',
  };
  for (const [entry, names] of Object.entries(exported)) {
    const module = await import(entry);
    for (const name of names.split(' ')) assert.equal(typeof module[name], 'function', name);
  }
  for (const file of 'divisor-game.js divisor-game.wasm custom-elements.json index.html embed.html lesson.html'.split(
    ' ',
  )) {
    assert.ok(existsSync(new URL(import.meta.resolve(`divisor-game/dist/${file}`))), file);
  }
});
