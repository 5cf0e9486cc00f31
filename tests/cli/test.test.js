// `divisor-game test`, on real programs.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { BIN, cli } from '../support/cli.js';
import { assertFails, awk, eachCase, HANG, passing, shell } from '../support/commands.js';
import { compiled, lessonSource } from '../support/programs.js';
import { scratchFolder } from '../support/scratch.js';

/** A C++ program that reads each `type n`, and prints `wins`. */
const answering = (wins, { type = 'long long', globals = '' } = {}) =>
  compiled(`
    #include <iostream>
    ${globals}
    int main() {
      int t;
      std::cin >> t;
      for (${type} n; t-- && std::cin >> n;) std::cout << ((${wins}) ? "YES\\n" : "NO\\n");
    }`);

const ON_LINUX = { skip: process.platform !== 'linux' && 'It needs Linux.' };

/**
 * A script whose processes all hold one named pipe open. The stream gets a line when the script
 * has started a child, and ends when the last of them has ended.
 */
async function watched(script) {
  const pipe = join(scratchFolder(), 'pipe');
  execFileSync('mkfifo', [pipe]);
  const command = shell(`exec 3> "$1"; trap "" INT TERM; sleep 100 & echo >&3; ${script}`, pipe);
  const stream = createReadStream(pipe);
  // The stream starts to open the pipe only in a later tick.
  await setImmediate();
  return { command, stream };
}

test('a right program is accepted, small cases first and the full size last', () => {
  const program = compiled(lessonSource('parity.cpp'));
  const { status, stdout, stderr } = cli(['test', '--max', '2^64-1', '--', program]);
  assert.equal(status, 0);
  assert.equal(
    stdout,
    `Accepted: the whole program, for Win or Lose.
The program is right on every N up to 1,000, and in time on 5,000 cases up to 18,446,744,073,709,551,615.\n`,
  );
  assert.match(
    stderr,
    /^Assuming Win or Lose.*\nN up to 1,000, [\d,]+ cases: passed.*551,615, 5,000 cases: .*\nEvery N up to 1,000: passed\n$/s,
  );
  assertFails([program], /^Not accepted.*exactly 1 \/ 2\.\n$/s, ['--format', '1-2']);
});

test('a program that is too slow for large N hears of the judges that ask for less', () => {
  const command = eachCase(`[ $n -le 65536 ] || { ${HANG}; }`);
  assertFails(command, /^Too slow: .*stalled at N = 65537\..*--max 1000/s);
  assert.equal(cli(['test', '--max', '1000', '--', ...command]).status, 0);
});

const ONE_CASE = ['--max', '1', '--count', '1'];

test('a slow first launch gets a second try', () => {
  const command = shell(`[ -e launched ] || { touch launched; ${HANG}; }; echo NO`);
  assert.equal(cli(['test', ...ONE_CASE, '--', ...command]).status, 0);
});

test('a slow start is not held against a program, and is pointed out', () => {
  const command = shell(`${passing(1.9)}; echo NO`);
  const { status, stderr } = cli(['test', ...ONE_CASE, '--', ...command]);
  assert.equal(status, 0);
  assert.match(stderr, /1\.90 s to start, of which 1 s is not counted/);
});

test('a start of over two seconds is too slow, unless --timeout allows it', () => {
  assertFails(shell(`${passing(2.1)}; sleep 100`), /^Too slow: .* 2\.00 s\..*--timeout/s, ONE_CASE);
  const command = shell(`${passing(2.1)}; echo NO`);
  assert.equal(cli(['test', ...ONE_CASE, '--timeout', '3', '--', ...command]).status, 0);
});

test('a crash past the end of a table is traced to its N, though the output is lost', () => {
  const globals = '#include <csignal>';
  const program = answering('(n > 100000 && raise(SIGSEGV)) || n % 2 == 0', { globals });
  assertFails([program], /^Crashed: .*\nFailing N: 100001 /s);
});

test('a table capped at 100,000 is told where it ends', () => {
  assertFails(
    [answering('n <= 100000 && n % 2 == 0')],
    /^Not accepted.*\nFailing N: 100002 \(expected YES, got NO\)\..*up to 100,001.*from 100,002/s,
  );
});

test('N read into a float fails from 2^24 + 1', () => {
  const program = answering('(long long)n % 2 == 0', { type: 'float' });
  assertFails([program], /Failing N: 16777217 \(expected NO, got YES\)/);
});

test('a crash is traced to its N, and what the program said is shown', () => {
  const script = `awk 'NR > 1 { if ($1 == 512) exit 3; print $1 % 2 ? "NO" : "YES" }' || { echo Oops >&2; exit 3; }`;
  const errors = assertFails(shell(script), /^Crashed: .*status 3\.\nSmallest failing N: 512 /s);
  assert.match(errors, /\nOops\n/);
  assertFails(shell('read t; kill -SEGV $$'), /^Crashed: .*SIGSEGV.*past the end of an array/s);
});

test('right answers with a bad exit status are called that', () => {
  const command = ['awk', 'NR > 1 { print $1 % 2 ? 2 : 1 } END { exit 1 }'];
  assertFails(command, /^Crashed.*answers are right.*exit status 0/s);
});

test('a program that answers nothing is asked what it reads', () => {
  assertFails(shell('true'), /^Not accepted.*freopen/s);
  assert.equal(
    cli(['test', '--', 'awk', 'NR > 1 { print $1 % 2 ? 2 : 1 }', '/dev/stdin']).status,
    0,
  );
});

test('no N is blamed for the shape of the output', () => {
  const answer = '($1 % 2 ? "NO" : "YES")';
  const programs = {
    [`{ print ${answer} }`]: 'answers T too',
    [`NR > 1 { print ${answer} } END { print "NO" }`]: 'Too many answers',
    [`NR > 1 { printf ${answer} }`]: 'run together',
    [`NR == 1 { print ${answer} }`]: '--one-per-run',
  };
  for (const [program, hint] of Object.entries(programs)) {
    assertFails(['awk', program], new RegExp(`^Not accepted(?!.*failing N).*${hint}`, 's'));
  }
});

test('a fault that needs many cases is shown with as few as it needs', () => {
  const program = 'NR > 201 { exit 3 } NR > 1 { print $1 % 2 ? "NO" : "YES" }';
  assertFails(['awk', program], /^Crashed.*\n.* has 201 cases\..*… 196 more lines …/s);
});

test('no N is blamed for a program that fails without any', () => {
  assertFails(shell(HANG), /^Too slow(?!.*N = )/s);
  assertFails(shell('exit 9'), /^Crashed: .*status 9\.\n$/s);
  assertFails(shell('exit 9'), /^Crashed: .*status 9\.\n$/s, ['--one-per-run']);
  assertFails(eachCase('[ $n != 1 ] || exit 9'), /^Crashed.*\nSmallest failing N: 1 /s);
});

test('the hint is drawn from many cases, not from the first', () => {
  assertFails([answering('true')], /Smallest failing N: 1 .*\nEvery answer is the same/s);
});

test('a flag that is never reset is shown on two cases', () => {
  assertFails(
    awk('if ($1 % 2 == 0) wins = 1; print wins ? "YES" : "NO"'),
    /has 2 cases\.\n +Input +2\n +2\n +3\n +Expected +YES\n +NO\n +Output +YES\n +YES\n.*Does a variable keep/,
  );
});

test('a program that returns early is shown stopping, and is not told to read T', () => {
  assertFails(
    awk('print $1 % 2 ? "NO" : "YES"; if ($1 == 1) exit'),
    /^(?!.*(no T|count T|wrong on)).*stops.*Input +2\n +1\n +2\n.*Output +NO\n/s,
  );
});

test('a small wrong N is shown in its row, with the reason, in the words of the program', () => {
  assertFails(
    awk('print ($1 % 2 == 0 || $1 == 13)'),
    /N: 13 \(expected 0, got 1\).*Right( +L +W){6} +L.*Yours( +L +W){6} +W.*13 is a loss: its only move leaves 12, a win/s,
  );
});

test('right answers among extra lines are called that', () => {
  assertFails(
    awk('print $1 % 2 ? "NO" : "YES"; print "~"'),
    /^Not accepted.*The answers are right.*“~”/s,
  );
});

test("a judge's words are accepted, and an option wins over the judge", () => {
  const run = (...options) =>
    cli([
      'test',
      '--judge',
      'codechef',
      ...options,
      '--',
      ...awk('print $1 % 2 ? "BOB" : "ALICE"'),
    ]);
  assert.match(run().stdout, /^Accepted: the whole program, for CodeChef\.\n.* 10,000 cases/);
  assert.match(run('--count', '7').stdout, /^Accepted.* 7 cases/s);
  assert.equal(run('--format', 'alice-bob').status, 1);
  assert.equal(run('--format', 'ALICE/ALICE').status, 2);
});

test('--one-per-run gives one N and no T, on few cases', () => {
  const options = ['--one-per-run', '--judge', 'win-or-lose'];
  const program = (odd) => ['awk', `{ print ${odd} ? "NO" : "YES" }`];
  assert.match(
    cli(['test', ...options, '--', ...program('$1 % 2')]).stdout,
    /^Accepted.* 40 cases/s,
  );
  assertFails(
    program('($1 % 2 || $1 == 4)'),
    /^(?!.*Every).*Smallest failing N: 4 .*Input +4\n/s,
    options,
  );
});

test('endless output is stopped', () => {
  assertFails(shell('read t; yes NO'), /^Too much output: .*more than 4 MiB/s);
});

test('a hang is stopped, with its children', { timeout: 60000 }, async () => {
  const { command, stream } = await watched(`${passing(3)}; wait`);
  assertFails(command, /^Too slow: .*a loop that never ends/s);
  assert.match(await text(stream), /^\n+$/);
});

test('children that outlive a right program are stopped', { timeout: 60000 }, async () => {
  const { command, stream } = await watched('echo NO');
  assert.equal(cli(['test', '--max', '1', '--count', '1', '--', ...command]).status, 0);
  assert.match(await text(stream), /^\n+$/);
});

const WITH_PKILL = {
  timeout: 60000,
  skip: ON_LINUX.skip || (spawnSync('pkill', ['-V']).error && 'there is no pkill'),
};

test('a child in a process group of its own is stopped', WITH_PKILL, async () => {
  const { command, stream } = await watched('bash -c "set -m; sleep 100 &" >&3 2>&3; echo NO');
  assert.equal(cli(['test', '--max', '1', '--count', '1', '--', ...command]).status, 0);
  await text(stream);
});

test('Ctrl+C leaves nothing running', { timeout: 60000 }, async () => {
  const { command, stream } = await watched('wait');
  const child = spawn(process.execPath, [BIN, 'test', '--timeout', '3600', '--', ...command]);
  stream.once('data', () => child.kill('SIGINT'));
  const [[status]] = await Promise.all([once(child, 'exit'), once(stream, 'end')]);
  assert.equal(status, 130);
});

test('the command gets no shell, and one that cannot start is bad usage', () => {
  const mistakes = [
    ['./absent', /Cannot run “\.\/absent”: no such file/],
    ['echo NO; echo YES', /no such file/],
    ['a.out', /write \.\/a\.out/],
    ['./a.out', /permission denied/],
  ];
  for (const [program, message] of mistakes) {
    const { status, stderr } = cli(['test', '--', program], { files: { 'a.out': '' } });
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test('a temporary folder that is missing is bad usage', () => {
  const env = { ...process.env, TMPDIR: join(scratchFolder(), 'absent') };
  const { status, stderr } = spawnSync(process.execPath, [BIN, 'test', '--', 'true'], { env });
  assert.equal(status, 2);
  assert.match(`${stderr}`, /^divisor-game: Cannot write .*absent: no such file.*TMPDIR.*\n$/);
});
