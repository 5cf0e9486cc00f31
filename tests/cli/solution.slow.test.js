import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { UsageError } from '../../cli/io/terminal.js';
import { CompileError } from '../../cli/solution/tools.js';
import { cli } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';
import { DEEP, testRight, tried } from '../support/solution.js';

const refusal = (kind, pattern) => (error) => {
  assert.ok(error instanceof kind, error);
  assert.match(error.message, pattern);
  return true;
};

testRight([
  [
    'a byte-order mark, CRLF, and comments that mention input',
    'my game.c',
    '\ufeff// scanf("%d"); int old(int n) {\r\nchar *winner(long long n)\r\n{\r\n  printf("{ stdin");\r\n  return n & 1 ? "NO" : "YES";\r\n}\r\nint main() { puts(winner(4)); }\r\n',
    'winner',
  ],
  [
    'large frames, deep down',
    'deep.c',
    'int wins(int n) { volatile char pad[400]; pad[0] = 1; return n > 1 && wins(n - 1) != pad[0]; }',
    'wins',
    DEEP,
  ],
  [
    "a contest's macros, and a main that is passed over",
    'contest.cpp',
    `#include <bits/stdc++.h>
#define int long long
#define rep(i, n) for (int i = 0; i < n; i++)
using namespace std;
const int MOD = 1'000'000'007;
string solve(int n) { return n % 2 ? "NO" : "YES"; }
signed main() { int n; cin >> n; cout << solve(n); }`,
    'solve',
    { functionName: 'solve', max: 10n ** 18n },
  ],
  [
    'a new object for each case, a private helper, and cin.tie',
    'class.cc',
    `typedef long long big;
static const auto fast = [] { cin.tie(nullptr); cout << "ready"; return 0; }();
class Game {
 public:
  Game() : calls(0) {}
  bool play(const big &n);
 private:
  int calls;
  bool even(int n) { return n % 2 == 0; }
};
bool Game::play(const big &n) { return calls++ == 0 && even(n); }`,
    'play',
  ],
  [
    'an arrow, no semicolons, and much printing',
    'arrow.js',
    "const note = `function old(n) {`\nconst divisorGame = n => {\n  console.log('x'.repeat(1e7))\n  return !(n % 2)\n}\nconsole.log(divisorGame(2))\nmodule.exports = divisorGame // done",
    'divisorGame',
  ],
  [
    'a named function expression as the export',
    'export.js',
    'module.exports = function divisorGame(n) { return n % 2 === 0; };',
    'divisorGame',
  ],
  ['a nameless export', 'export.js', 'module.exports = (n) => n % 2 === 0;', 'module.exports'],
  [
    'a named callback, which is not the function',
    'callback.js',
    'function wins(n) { return n % 2 === 0; }\n[1, 2].forEach(function show(n) { wins(n); });',
    'wins',
  ],
  [
    'a module with a class',
    'class.js',
    'export default class Solution {\n  constructor(x) { this.calls = 0; }\n  divisorGame(n) { if (n) { return !this.calls++ && n % 2 === 0; } }\n}',
    'divisorGame',
  ],
  [
    'deep recursion, with a default parameter',
    'deep.js',
    'function wins(n, memo = new Map()) { return n > 1 && !wins(n - 1, memo); }',
    'wins',
    DEEP,
  ],
  [
    'a whole program',
    'whole.js',
    "const [, ...all] = require('fs').readFileSync(0, 'utf8').trim().split('\\n');\nfunction say(n) { console.log(n % 2 ? 'NO' : 'YES'); }\nall.forEach(say);",
    undefined,
  ],
]);

test('a returned value is an answer only if it fits the format', async () => {
  const source = "const f = (n) => [true, 0, 1, 2, 'yes', '1', undefined, 'a\\nb', ''][n - 1];";
  const answers = async (format) =>
    (await tried('a.js', source, { format, cases: [1, 2, 3, 4, 5, 6, 7, 8, 9] })).answers;
  const rest = '2 yes 1 undefined "a\\nb" ""';
  assert.equal(await answers('A/B'), `A B A ${rest}`);
  assert.equal(await answers('1-2'), `true 0 1 ${rest}`);
});

test('what a function prints is no answer', async () => {
  assert.equal((await tried('a.c', 'void f(int n) { puts("NO"); }')).answers, 'void void void');
});

test('a long test gets all its answers', async () => {
  const cases = Array(100000).fill(2);
  const { answers } = await tried('a.js', 'const f = (n) => n === 2;', { cases });
  assert.ok(answers === cases.map(() => 'YES').join(' '));
});

test('answers before a crash are kept', async () => {
  const c = await tried('a.c', 'bool f(int n) { if (n > 2) abort(); return n == 2; }');
  assert.equal(c.answers, 'NO YES');
  const js = await tried('own.js', 'function f(n) {\n  return n > 2 ? missing : n === 2;\n}');
  assert.deepEqual([js.answers, js.status], ['NO YES', 1]);
  assert.match(js.errors, /missing is not defined\n.*own\.js:2/);
});

test("a compile error names the student's file and line", async () => {
  for (const [name, source] of [
    ['a b.c', '\nbool f(int n) { return m; }'],
    ['a b.c', '\nbool f(int n) { return n;'],
    ['a b.js', '\nfunction f(n) { return n;\n'],
    ['a b.js', '\nfunction f(n { return n; }'],
  ]) {
    await assert.rejects(tried(name, source), refusal(CompileError, /a b\.\w+:2\b/));
  }
});

test('it asks when it cannot tell what to test', async () => {
  const two = 'function a(n) {}\nfunction b(n) {}\nfunction gcd(x, y) {}';
  await assert.rejects(tried('a.js', two), refusal(UsageError, /: a, b\. .*--function/));
  await assert.rejects(tried('a.js', two, { functionName: 'c' }), refusal(UsageError, /“c”.*a, b/));
  await assert.rejects(tried('a.js', ''), refusal(UsageError, /neither.*--function/));
});

test('N must fit the parameter', async () => {
  const source = 'bool f(int n) { return n % 2 == 0; }';
  const largest = { max: 2n ** 31n - 1n, cases: [2 ** 31 - 1] };
  assert.equal((await tried('a.c', source, largest)).answers, 'NO');
  await assert.rejects(
    tried('a.c', source, { max: 2n ** 31n }),
    refusal(UsageError, /\(int\).*2147483647/),
  );
});

test('a missing compiler is named', async (t) => {
  const { PATH } = process.env;
  t.after(() => Object.assign(process.env, { PATH }));
  process.env.PATH = scratchFolder();
  await assert.rejects(
    tried('a.cpp', 'int f(int n) {}'),
    refusal(UsageError, /C\+\+ compiler.*g\+\+/),
  );
});

test('an executable source file with a path is built, as any other', () => {
  const file = join(scratchFolder(), 'a.js');
  writeFileSync(file, '#!/usr/bin/env node\nconst divisorGame = (n) => n % 2 === 0;\n', {
    mode: 0o755,
  });
  const { status, stderr } = cli(['test', file]);
  assert.equal(status, 0, stderr);
});
