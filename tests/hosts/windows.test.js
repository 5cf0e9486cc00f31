// The command line under Node for Windows, in Wine.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { suitsWine } from '../../scripts/lib/tools.js';
import { BIN } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';
import { NODE, startWine, stopWine, windowsPath, wine } from '../support/wine.js';

const cli = (args, options) => wine([NODE, windowsPath(BIN), ...args], options);

/** Tests a script on few cases, because each run in Wine is slow to start. */
const testing = (script, seconds = '120') =>
  cli(['test', '--count', '4', '--max', '4', '--timeout', seconds, '--', NODE, '-e', script]);

/** A script that prints `answer` for each `n`, with Windows line ends. */
const answering = (answer) =>
  `for (const n of fs.readFileSync(0, 'utf8').trim().split('\\n').slice(1))
    fs.writeSync(1, (${answer}) + '\\r\\n')`;
const RIGHT = `n % 2 ? 'NO' : 'YES'`;

function assertEnds({ status, stdout, stderr }, expectedStatus, expected) {
  assert.match(stdout, expected, stdout + stderr);
  assert.equal(status, expectedStatus);
}

describe('Windows', { skip: !suitsWine && 'Wine is set up for Linux on x86-64.' }, () => {
  before(startWine);
  after(stopWine);

  test('generate, solve and check work on files', () => {
    const cwd = scratchFolder();
    assertEnds(cli(['generate', '--output', 'in.txt'], { cwd }), 0, /^$/);
    assertEnds(cli(['solve', 'in.txt', '--output', '.\\out.txt'], { cwd }), 0, /^$/);
    const input = readFileSync(join(cwd, 'out.txt'));
    assertEnds(cli(['check', 'in.txt', '-'], { cwd, input }), 0, /^Accepted: right on 1,000 /);
  });

  test('a right program is accepted', () => {
    assertEnds(testing(answering(RIGHT)), 0, /^Accepted.* 4 cases/s);
  });

  test('a function in a source file is accepted', () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'my game.js'), 'var divisorGame = (n) =>\r\n  n % 2 === 0;\r\n');
    const run = cli(['test', '--max', '4', '--timeout', '120', '.\\my game.js'], { cwd });
    assertEnds(run, 0, /^Accepted/);
  });

  test('a wrong program is shown its N', () => {
    assertEnds(testing(answering(`n == 3 ? 'YES' : ${RIGHT}`)), 1, /^Not accepted.*\b3\b/s);
  });

  test('a crash is told by its status', () => {
    const crash = answering(`n == 3 ? process.exit(0xC0000005 | 0) : ${RIGHT}`);
    assertEnds(testing(crash), 1, /^Crashed.*(0xC0000005|3221225477)/is);
  });

  test('a hang is stopped', () => {
    assertEnds(testing('for (;;);', '2'), 1, /^Too slow/);
  });

  test('a child that keeps the input and the output open does not hold up the verdict', () => {
    const script = `child_process.spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'],
      { stdio: 'inherit', detached: true })`;
    assertEnds(testing(script, '3'), 1, /^Too slow/);
  });

  test('no temporary file is left', () => {
    const temporary = scratchFolder();
    const args = ['test', '--max', '1', '--timeout', '120', '--', NODE, '-e', answering(RIGHT)];
    const script = `process.env.TEMP = process.argv[1];
      process.exitCode = child_process.spawnSync(process.execPath, process.argv.slice(2), { stdio: 'inherit' }).status`;
    const run = wine([NODE, '-e', script, windowsPath(temporary), windowsPath(BIN), ...args]);
    assertEnds(run, 0, /^Accepted/);
    assert.deepEqual(readdirSync(temporary), []);
  });
});
