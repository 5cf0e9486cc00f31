// `divisor-game test FILE`, from the file to the verdict.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { scratchFolder } from '../support/scratch.js';
import { tested as testedWith, testVerdicts } from '../support/solution.js';

const tested = (name, source, ...options) => testedWith(name, source, options);

test('divisorGame is tested as on LeetCode, unless a judge or an option says otherwise', () => {
  const source = 'const divisorGame = (n) => n % 2 < 1;';
  assert.match(
    tested('a.js', source),
    /^0\n.*divisorGame.*\nAssuming LeetCode.*up to 1,000, 100 cases/s,
  );
  assert.match(tested('a.js', source, '--max', '1e6'), /^0\n.*up to 1,000,000, 100 cases/s);
  assert.match(
    tested('a.js', source, '--judge', 'codechef'),
    /^0\n(?!.*LeetCode).*CodeChef.* 10,000 cases/s,
  );
});

test('a wrong function is shown as a call, with its row', () => {
  const source = 'bool divisorGame(int n) { return n % 2 == 0 || n == 9; }';
  assert.match(
    tested('a.c', source),
    /^1\n.*Called +divisorGame\(9\).*Returned +true.*9 is a loss: its moves leave 8, 6/s,
  );
});

test('a format of numbers wants its own numbers', () => {
  const under = (value) => tested('a.js', `function f(n) { return ${value}; }`, '--format', '1-2');
  assert.match(under('1 + (n % 2)'), /^0/);
  assert.match(under('1 - (n % 2)'), /^1\n.*exactly 1 \/ 2/s);
});

test('a file that does not compile is not accepted, and one with no clear function is bad usage', () => {
  assert.match(
    tested('b c.cpp', '\nbool f(int n) { return m; }'),
    /^1\n.*Does not compile.*b c\.cpp:2/s,
  );
  assert.match(tested('a.js', 'function f(n) {}\nfunction g(n) {}'), /^2\n.*--function/);
});

test('behind --, a source file is a command', () => {
  assert.match(tested('a.js', '', '--'), /^2\n.*Cannot run/);
  assert.match(tested('a.js', '', '--function', 'f', '--'), /^2\n.*--function needs a source file/);
});

const leetcode = (body, members = '') =>
  `class Solution {\n${members}\npublic:\n  bool divisorGame(int n) {\n${body}\n  }\n};\n`;
const SHORT_VECTOR = leetcode('vector<int> dp(n + 1);\ndp[2] = 1;\nreturn n % 2 == 0;');
const NO_RETURN = 'bool divisorGame(int n) {\n  if (n % 2 == 0) return true;\n}\n';
const READ_ALL = "const [, ...all] = require('fs').readFileSync(0, 'utf8').trim().split('\\n');\n";
const stall = (seconds) =>
  `{ FILE *f = fopen("clock", "a"); fputs("${seconds}\\n", f); fclose(f); for (volatile int i = 1; i;); }`;

testVerdicts([
  [
    'LeetCode: a write past a vector names its N and line, and nothing of the sanitizer',
    'my game.cpp',
    SHORT_VECTOR,
    /^1\n(?!.*Sanitizer).*outside an array, at my game\.cpp:6:\n {2}dp\[2\] = 1;\nSmallest failing N: 1 /s,
  ],
  [
    'LeetCode: an overrun into the next member is caught',
    'a.cpp',
    leetcode('dp[n] = n % 2 == 0;\nreturn dp[n];', 'bool dp[1000]; int next[9];'),
    /^1\n.*outside an array, at a\.cpp:5:.*Smallest failing N: 1000 /s,
  ],
  [
    'LeetCode: a leak, and a main with no return, are no faults',
    'a.c',
    'bool divisorGame(int n) { char *volatile p = malloc(9); return p && n % 2 == 0; }\nint main() {}',
    /^0\n(?!.*(not fully|warning))/s,
  ],
  [
    'LeetCode: a function that can end without return does not compile',
    'a.c',
    NO_RETURN,
    /^1\n.*Does not compile.*a\.c:3/s,
  ],
  [
    "another judge: the compiler's warning is shown",
    'a.c',
    NO_RETURN.replace('if (n % 2 == 0) ', 'if (n) '),
    /^1\n.*a\.c:3.*warning.*Not accepted.*without “return”/s,
    ['--judge', 'codechef'],
  ],
  [
    'a solution that only the sanitizer makes slow is accepted',
    'a.c',
    `bool divisorGame(int n) {\n#ifdef __SANITIZE_ADDRESS__\nif (n >= 999) ${stall(3)}\n#endif\nreturn n % 2 == 0; }`,
    /^0\n.*not fully checked.*Every N up to 1,000: passed.*Accepted/s,
  ],
  [
    'the sanitizer costs no depth of recursion',
    'a.c',
    `#ifdef __SANITIZE_ADDRESS__\n#define SIZE 9000\n#else\n#define SIZE 1\n#endif
bool divisorGame(int n) { volatile char pad[SIZE]; pad[n % SIZE] = 1; return n > 1 && divisorGame(n - 1) != pad[n % SIZE]; }`,
    /^0\n/,
    ['--max', '1e5'],
  ],
  [
    'the sweep finds an N that the test lacks',
    'a.js',
    'var divisorGame = (n) => n % 2 === 0 || n === 353;',
    /^1\n.*Smallest failing N: 353 /s,
  ],
  [
    'a stall is given its N and the usual causes',
    'a.c',
    `bool ninjaFight(int n) { if (n > 60) ${stall(3)} return n % 2 == 0; }`,
    /^1\n(?!.*failing).*Too slow.*stalled at N = (?:6[1-9]|\d{3})\..*memo/s,
    ['--format', 'yes-no', '--count', '100'],
  ],
  [
    'a wrong answer is reported ahead of a later crash',
    'a.js',
    'var divisorGame = (n) => (n > 40 ? missing : n % 2 === 0 || n === 7);',
    /^1\n.*Not accepted.*Smallest failing N: 7 /s,
  ],
  [
    'ninjaFight implies its judge',
    'a.js',
    'const other = (n) => n;\nconst ninjaFight = (n) => 1 - (n % 2);',
    /^1\n.*Assuming Ninja Fight.*exactly 1 \/ 2/s,
  ],
  [
    'winOrLose implies its judge',
    'a.js',
    "const winOrLose = (n) => (n % 2 ? 'NO' : 'YES');",
    /^0\n.*Assuming Win or Lose.*5,000 cases/s,
  ],
  [
    "a whole program gets its function's limits, and keeps its own words",
    'a.js',
    `const divisorGame = (n) => n <= 1000 && n % 2 === 0;\n${READ_ALL}for (const n of all) console.log(+divisorGame(n));`,
    /^0\n.*Accepted: the function divisorGame, for LeetCode, and the whole program, for no known judge, within LeetCode's limits/s,
  ],
  [
    'a scratch main does not hide the function',
    'a.c',
    '#include <stdio.h>\nint divisorGame(int n) { return n % 2 == 0; }\nint main() { int n; puts("Enter N"); scanf("%d", &n); printf("%d\\n", divisorGame(n)); }',
    /^0\nThe main part.*left out.*\nTesting the function/,
  ],
  [
    'nor does one that prints more for a larger N',
    'a.js',
    "const divisorGame = (n) => n % 2 === 0;\nconst n = parseInt(require('fs').readFileSync(0));\nconsole.log('#'.repeat(n), divisorGame(n));",
    /^0\n.*\nTesting the function/,
    ['--max', '9'],
  ],
  [
    'a scratch main in C++ needs no return',
    'a.cpp',
    'bool divisorGame(int n) { return n % 2 == 0; }\nint main() { cout << divisorGame(2); }',
    /^0\n/,
  ],
  [
    'a main part whose answers run together is tested, and needs no --one-per-run',
    'a.c',
    '#include <stdio.h>\nint divisorGame(int n) { return n % 2 == 0; }\nint main() { int t, n; scanf("%d", &t); while (t--) { scanf("%d", &n); printf(divisorGame(n) ? "YES" : "NO"); } }',
    /^1\n.*Not accepted: the whole program(?!.*one-per-run).*run together/s,
  ],
  [
    'LeetCode takes no string for a boolean',
    'a.js',
    "const divisorGame = (n) => (n % 2 ? 'false' : 'true');",
    /^1\n.*in quotes is a string/s,
  ],
  [
    'a remainder by zero gets its line',
    'a.c',
    'bool divisorGame(int n) {\n  for (int x = 0; x < n; x++)\n    if (n % x == 0) return true;\n  return false;\n}',
    /^1\n.*divides by zero, at a\.c:3/s,
  ],
  [
    'a small --count does not shorten the sweep',
    'a.js',
    'const divisorGame = (n) => n % 2 === 0 || n === 11;',
    /^1\n.*Smallest failing N: 11/s,
    ['--count', '3'],
  ],
  [
    'a main part that answers wrongly is wrong',
    'a.js',
    `const divisorGame = (n) => n % 2 === 0;\n${READ_ALL}for (const n of all) console.log(!divisorGame(n));`,
    /^1\n.*Not accepted: the whole program/s,
  ],
  [
    "only the lines between an editor's markers count, under their own numbers",
    'A.C',
    '#include "absent.h"\r\n//leetcode submit region begin(Prohibit)\r\nbool divisorGame(int n) { return m; }\r\n//leetcode submit region end\r\n',
    /^1\n(?!.*absent).*A\.C:3:/s,
  ],
  [
    'a failed import is no fault of any N',
    'a.js',
    "require('absent');\nvar divisorGame = (n) => n % 2 === 0;",
    /^1\n(?!.*(failing N|Called)).*absent.*Crashed/s,
  ],
  [
    'an unknown ending gets the known ones',
    'a.go',
    'package main',
    /^2\na\.go: .*\.py.*a function cannot be tested.* --/s,
  ],
  [
    'many empty lines are no trouble',
    'a.js',
    `${'\n'.repeat(1e6)}var divisorGame = (n) => n % 2 === 0;`,
    /^0\n/,
    ['--max', '9'],
  ],
]);

test('nothing is left in the temporary folder', () => {
  const TMPDIR = scratchFolder();
  assert.match(testedWith('a.c', 'bool f(int n) { abort(); }', [], { TMPDIR }), /^1\n/);
  assert.deepEqual(readdirSync(TMPDIR), []);
});
