// C and C++ fail here where they fail at LeetCode, and only through their own fault.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { which } from '../../scripts/lib/run.js';
import { scratchFolder } from '../support/scratch.js';
import { tested, testVerdicts } from '../support/solution.js';

const solution = (body) => `bool divisorGame(int n) {\n${body}\n}\n`;

testVerdicts([
  [
    'a signed overflow is a crash, though the answers are right',
    'a.c',
    solution('int cube = n * n * n * 3;\nreturn cube % 2 == 0;'),
    /^1\n.*overflows: .* does not fit in the type int, at a\.c:2:.*Smallest failing N: 895 /s,
  ],
  [
    'so is a shift by too many bits',
    'a.c',
    solution('return (1u << n) && n % 2 == 0;'),
    /^1\n.*makes a shift.*at a\.c:2:.*Smallest failing N: 32 /s,
  ],
  [
    'and a bool that is neither true nor false',
    'a.c',
    solution('bool seen[1001];\nmemset(seen, -1, sizeof seen);\nreturn seen[n] && n % 2 == 0;'),
    /^1\n.*a bool that holds 255.*at a\.c:4:/s,
  ],
  [
    "a fault inside the library gets the student's line",
    'a.cpp',
    solution('vector<int> none;\nreturn none[0];'),
    /^1\n.*empty vector, at a\.cpp:3:/s,
  ],
  [
    'a variable with no value is pointed out, even if the answers are right',
    'a.c',
    solution('int moves;\nvolatile int copy = moves;\nreturn n % 2 == 0;'),
    /^0\n.*a\.c:3:.*moves.*uninitialized/s,
  ],
  [
    'and it replaces the guess at a missing memo',
    'a.c',
    solution(`int moves;\nvolatile int spin = moves | 1;
FILE *f = fopen("clock", "a"); fputs("3\\n", f); fclose(f); while (spin);\nreturn 0;`),
    /^1\n(?!.*memo).*Too slow.*before it has a value/s,
    ['--judge', 'codechef'],
  ],
]);

/** A PATH whose g++ runs a line of shell for each argument that matches a pattern. */
function withCompiler(pattern, action) {
  const folder = scratchFolder();
  const script = `#!/bin/sh\nfor a; do case $a in ${pattern}) ${action};; esac; done\nexec ${which('g++')} "$@" $more`;
  writeFileSync(join(folder, 'g++'), script, { mode: 0o755 });
  return { PATH: folder + delimiter + process.env.PATH };
}

const ON_LINUX = { skip: process.platform !== 'linux' };

test('a compiler with only C++11 and no sanitizer uses what it has', ON_LINUX, () => {
  const env = withCompiler('-std=gnu++2?|-std=gnu++1z|-fsanitize=*', 'exit 1');
  const source = solution('vector<int> dp(n + 1);\ndp[2] = 1;\nreturn n % 2 == 0;');
  assert.match(
    tested('a.cpp', source, [], env),
    /^1\n.*Memory was not fully checked.*Crashed.*Smallest failing N: 1 /s,
  );
});

test(
  'a sanitizer that crashes in every fourth run is not held against a solution',
  ON_LINUX,
  () => {
    const header = join(scratchFolder(), 'flaky.h');
    writeFileSync(
      header,
      `#include <stdio.h>
    __attribute__((constructor)) static void flaky(void) {
      FILE *runs = fopen("runs", "a");
      fputc('.', runs);
      fflush(runs);
      if (ftell(runs) % 4 == 0) __builtin_trap();
    }`,
    );
    const env = withCompiler('-fsanitize=address*', `more="-include ${header}"`);
    assert.match(
      tested('a.cpp', solution('return n % 2 == 0;'), [], env),
      /^0\n.*AddressSanitizer does not work here.*Accepted/s,
    );
  },
);
