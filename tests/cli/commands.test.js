// The commands that run no program.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { BIN, cli } from '../support/cli.js';
import { game } from '../support/package.js';
import { scratchFolder } from '../support/scratch.js';

const CASES = '3\n10\n11\n12\n';
const done = (stdout) => ({ status: 0, stdout, stderr: '' });

test('solve answers a file or standard input, with the options', () => {
  assert.deepEqual(cli(['solve'], { input: CASES }), done('YES\nNO\nYES\n'));
  assert.deepEqual(cli(['solve', '-', '--format', '1-0'], { input: CASES }), done('1\n0\n1\n'));
  assert.deepEqual(
    cli(['solve', 'in.txt', '--first-number=case'], { files: { 'in.txt': CASES } }),
    done('NO\nYES\nNO\nYES\n'),
  );
});

test('files are UTF-8, or UTF-16 behind a byte-order mark', () => {
  const marked = `\uFEFF${CASES.replaceAll('\n', '\r\n')}`;
  const littleEndian = Buffer.from(marked, 'utf16le');
  for (const bytes of [Buffer.from(marked), littleEndian, Buffer.from(littleEndian).swap16()]) {
    assert.deepEqual(cli(['solve', 'in'], { files: { in: bytes } }), done('YES\nNO\nYES\n'));
  }
  const files = { in: CASES, out: Buffer.from('\uFEFFYES\r\nNO\r\nYES\r\n', 'utf16le') };
  assert.equal(cli(['check', 'in', 'out'], { files }).status, 0);
});

test('problems and notices go to standard error, each with its place', () => {
  const refused = cli(['solve', 'in.txt'], { files: { 'in.txt': '4\n 2.5\n7\x1b[2Jx\n' } });
  assert.deepEqual([refused.status, refused.stdout], [2, '']);
  assert.match(refused.stderr, /^in\.txt:2:2: “2\.5” is not a whole number.*\nin\.txt:3:1: /);
  assert.ok(!refused.stderr.includes('\x1b'));

  const { status, stdout, stderr } = cli(['solve'], { input: '\nMy numbers\n7\n8\n' });
  assert.deepEqual([status, stdout], [0, 'NO\nYES\n']);
  assert.match(stderr, /^<stdin>:2:1: .*“My numbers”/);
});

test('generate prints what generateCases gives', () => {
  assert.deepEqual(cli(['generate']), done(game.generateCases()));
  assert.deepEqual(
    cli(['generate', '--count', '2e3', '--max', '2^64-1', '--seed', '0']),
    done(game.generateCases({ count: 2000, max: 2n ** 64n - 1n, seed: 0 })),
  );
});

test('check leads with what a judge would say, and exits with it', () => {
  const check = (input, ...options) =>
    cli(['check', 'in', '-', ...options], { input, files: { in: CASES } });
  assert.deepEqual(check('Yes No Yes'), done('Accepted: right on 3 cases.\n'));
  const outputs = [
    [check('Yes No Yes', '--format', '1-2'), /^Not accepted: .*right.*\n.*exactly 1 \/ 2/],
    [check('1 1 1'), /^Not accepted: wrong on 1 of 3 .*\n.*case 2, N = 11: expected 0 or 2, got 1/],
    [check('NO YES NO YES'), /^Not accepted.*answers T too/s],
    [check(''), /^Not accepted.*stops after 0 of 3.*got nothing/s],
  ];
  for (const [{ status, stdout }, expected] of outputs) {
    assert.equal(status, 1);
    assert.match(stdout, expected);
  }
});

test('bad usage is named, with status 2', () => {
  const mistakes = [
    [[], /Name a command.*Examples:/s],
    [['slove'], /“slove”.*solve, generate, check, test/],
    [['solve', 'a', 'b'], /one FILE/],
    [['solve', 'absent.txt'], /^absent\.txt: .*no such file/],
    [['solve', '.'], /^\.: .*directory/],
    [['solve'], /^<stdin>:1:1: /],
    [['solve', '--count', '3'], /Unknown option '--count'/],
    [['solve', '--format', 'YESNO'], /“YESNO” is not valid for --format.*yes-no/],
    [['generate', '--max', '0'], /“0” is not valid for max/],
    [['generate', '--count', '1e7'], /at most 2,000,000/],
    [['check', 'a'], /CASES and ANSWERS/],
    [['check', '-', '-'], /Only one/],
    [['test'], /test takes /],
    [['test', '--timeout', 'soon', '--', 'a'], /“soon” is not valid for --timeout/],
  ];
  for (const [args, message] of mistakes) {
    const { status, stdout, stderr } = cli(args);
    assert.deepEqual([status, stdout], [2, ''], args.join(' '));
    assert.match(stderr, message);
  }
});

test('--help shows examples, behind a command too', () => {
  for (const args of [['--help'], ['test', '-h']]) {
    const { status, stdout } = cli(args);
    assert.equal(status, 0);
    assert.match(stdout, /Examples:\n {2}divisor-game test /);
  }
});

test('a closed pipe is no crash', async () => {
  const child = spawn(process.execPath, [BIN, 'generate', '--count', '1e6']);
  child.stdout.once('data', () => child.stdout.destroy());
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  assert.deepEqual([errors, status], ['', 0]);
});

test('--output writes UTF-8 in place of standard output, even over the input', () => {
  const file = join(scratchFolder(), 'cases.txt');
  const cases = game.generateCases();
  assert.deepEqual(cli(['generate', '--output', file]), done(''));
  assert.equal(readFileSync(file, 'utf8'), cases);
  assert.deepEqual(cli(['solve', file, '--output', file]), done(''));
  assert.equal(readFileSync(file, 'utf8'), game.solveBatch(cases).output);
  assert.deepEqual(cli(['generate', '--output', '-']), done(cases));
});

test('a refusal leaves the file of --output as it was', () => {
  const file = join(scratchFolder(), 'cases.txt');
  writeFileSync(file, '2.5\n');
  for (const args of [
    ['solve', file],
    ['generate', '--max', '0'],
  ]) {
    assert.equal(cli([...args, '--output', file]).status, 2);
    assert.equal(readFileSync(file, 'utf8'), '2.5\n');
  }
});

test('an --output that cannot be written is named', () => {
  assert.deepEqual(cli(['generate', '--output', 'absent/cases.txt']), {
    status: 2,
    stdout: '',
    stderr: 'absent/cases.txt: Cannot write it: no such file or directory.\n',
  });
});

test('an output that is cut short is an error', () => {
  const options = { cwd: scratchFolder(), input: game.generateCases(), encoding: 'utf8' };
  for (const command of ['generate', 'solve']) {
    for (const [target, name] of [
      ['> out', '<stdout>'],
      ['--output out', 'out'],
    ]) {
      const script = `ulimit -f 1; exec "$@" ${command} ${target}`;
      const args = ['-c', script, 'sh', process.execPath, BIN];
      const { status, stderr } = spawnSync('sh', args, options);
      assert.deepEqual([status, stderr], [2, `${name}: Cannot write it: file too large.\n`]);
    }
  }
});

test('Ctrl+C ends a command whose named input blocks', { timeout: 60000 }, async (t) => {
  const pipe = join(scratchFolder(), 'pipe');
  execFileSync('mkfifo', [pipe]);
  for (const args of [
    ['solve', pipe],
    ['check', pipe, '-'],
  ]) {
    const child = spawn(process.execPath, [BIN, ...args]);
    // This returns once the command has opened the other end.
    const writer = await open(pipe, 'w');
    t.after(() => writer.close());
    child.kill('SIGINT');
    assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT']);
    await writer.close();
  }
});
