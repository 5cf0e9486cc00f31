// Which part of a file is tested, for which judge, and what is shown of a failure.
import { testVerdicts } from '../support/solution.js';

const CASES = "const [, ...cases] = require('fs').readFileSync(0, 'utf8').trim().split('\\n');\n";
const main = (answer) => `${CASES}for (const n of cases) console.log(${answer});\n`;
const SMALL_ONLY = 'const divisorGame = (n) => n <= 1000 && n % 2 === 0;\n';

testVerdicts([
  [
    "the verdict's line names the function and its judge",
    'a.js',
    "const winOrLose = (n) => (n % 2 ? 'NO' : 'YES');",
    /^0\n.*\nAccepted: the function winOrLose, for Win or Lose\.\n/s,
  ],
  [
    'or says that no judge fits',
    'a.js',
    'const wins = (n) => n % 2 === 0;',
    /^0\n.*\nAccepted: the function wins, for no known judge\.\n/s,
  ],
  ...['divisor_game', 'DivisorGame'].map((name) => [
    `${name} is LeetCode's function`,
    'a.js',
    `const other = (n) => n;\n${SMALL_ONLY.replace('divisorGame', name)}`,
    /^0\n.*Accepted.*LeetCode/s,
  ]),
  [
    'Tom and Jerry takes 1 and 0',
    'a.js',
    'const numsGame = (n) => 1 - (n % 2);',
    /^0\n.*Tom and Jerry\.\n.* 100 cases up to 100,000,000\./s,
  ],
  ['and not 2', 'a.js', 'const numsGame = (n) => 1 + (n % 2);', /^1\n.*exactly 1 \/ 0/s],
  [
    "a main part's words outweigh its helper's name",
    'a.js',
    SMALL_ONLY + main("divisorGame(n) ? 'ALICE' : 'BOB'"),
    /^1\n.*Not accepted: the whole program, for CodeChef/s,
  ],
  [
    "a right main part does not hide a judge's function that is wrong",
    'a.js',
    `const ninjaFight = (n) => (n % 2 ? 'Bob' : 'Alice');\n${main('ninjaFight(n)')}`,
    /^1\n.*Not accepted: the function ninjaFight, for Ninja Fight/s,
  ],
  [
    'a main part that misses a case is tested',
    'a.js',
    `const winOrLose = (n) => (n % 2 ? 'NO' : 'YES');\n${CASES}for (const n of cases.slice(1)) console.log(winOrLose(n));`,
    /^1\n.*Not accepted: the whole program/s,
  ],
  [
    'and so is one that crashes before any answer',
    'a.c',
    '#include <stdio.h>\nint ninjaFight(int n) { return 1 + n % 2; }\nint main() { scanf("%d", (int *)0); }',
    /^1\n.*Crashed: the whole program/s,
  ],
  ...Object.entries({
    'every line': 'while (scanf("%d", &n) == 1) printf("%d\\n", divisorGame(n));',
    '1 to N': 'scanf("%d", &n); for (int i = 1; i <= n; i++) printf("%d\\n", divisorGame(i));',
  }).map(([what, body]) => [
    `a main part that tries the function out on ${what} is left out`,
    'a.c',
    `#include <stdio.h>\nint divisorGame(int n) { return n % 2 == 0; }\nint main() { int n; ${body} }`,
    /^0\n.*Accepted: the function divisorGame, for LeetCode, without the main part\./s,
  ]),
  [
    "a whole program may use a name that a judge's function could not",
    'a.cpp',
    '#include <cstdio>\nint count, n;\nint ninjaFight(int n) { return 1 + n % 2; }\nint main() { for (scanf("%d", &count); count--; printf("%d\\n", ninjaFight(n))) scanf("%d", &n); }',
    /^0\n.*Accepted: the whole program, for Ninja Fight/s,
  ],
  [
    'with --judge, only the whole program is tested',
    'a.js',
    `const ninjaFight = (n) => (n % 2 ? 'BOB' : 'ALICE');\n${main('ninjaFight(n)')}`,
    /^0\n(?!.*function).*Accepted/s,
    ['--judge', 'codechef'],
  ],
  [
    'and also if the function returns nothing',
    'a.js',
    `function divisorGame(n) { console.log(n % 2 ? 'BOB' : 'ALICE'); }\n${CASES}cases.forEach(divisorGame);`,
    /^0\n.*Accepted: the whole program, for CodeChef\./s,
  ],
  [
    "GeeksforGeeks' own code is left out",
    'a.js',
    `//{ Driver Code Starts\n${main("'~'")}{\n} // } Driver Code Ends\n${SMALL_ONLY}`,
    /^0\n.*Accepted: the function divisorGame, for LeetCode\./s,
  ],
  [
    'a file that does not compile hears what it must be, and which lines were left out',
    'a.js',
    'const m = 2;\n\n// @lc code=start\nconst divisorGame = (n) => n % ;\n// @lc code=end\n',
    /^1\nDoes not compile.*just what you would submit.*left out these lines: 1–3, 5\.\n$/s,
  ],
  ['a file with no ending is to be renamed', '1025. Divisor Game', SMALL_ONLY, /^2\n.*Rename/],
  [
    'constant answers are called that, with no guess at the cause',
    'a.js',
    'const divisorGame = (n) => n > 0;',
    /Every answer is the same\.\n$/,
  ],
  [
    'what the failing call printed is shown, and nothing that was printed before it',
    'a.js',
    "console.log('loaded');\nconst divisorGame = (n) => { console.log('at', n); return n % 2 === 0 || n === 7; };",
    /Called +divisorGame\(7\)\n +Printed +at 7\n +Expected/,
  ],
  [
    'so is what it printed before a crash',
    'a.c',
    'int ninjaFight(int n) { printf("at %d", n); if (n == 7) abort(); return 1 + n % 2; }',
    /^1\n.*Crashed.*Printed +at 7\n/s,
  ],
]);
