import assert from 'node:assert/strict';
import { test } from 'node:test';
import { game } from '../support/package.js';
import { compiled, INPUTS, lessonSource, outputOf, testLesson } from '../support/programs.js';

for (const [method, inputs] of Object.entries(INPUTS)) {
  test(`the lesson's ${method}.cpp prints what the solver does`, () => {
    const program = compiled(lessonSource(`${method}.cpp`));
    for (const input of inputs) {
      assert.equal(outputOf([program], input), game.solveBatch(input).output);
    }
  });
}

const movesBy = (loop) =>
  `vector<int> moves(int n) { vector<int> found; ${loop} found.push_back(x); return found; }`;

testLesson({
  fileOf: (method) => `${method}.cpp`,
  printed: (source, row) => outputOf([compiled(source + row)]),
  moves: /vector<int> moves\(.*?\n {2}}/s,
  otherMoves: {
    'one-to-three': movesBy('for (int x = 1; x <= 3; x++) if (x < n)'),
    'no-one': movesBy('for (int x = 2; x < n; x++) if (n % x == 0)'),
  },
});

test("the figure of the recursion has the calls of the lesson's own program", () => {
  const figure = lessonSource('../lesson.html').match(/<figure id="calls">.*?<\/figure>/s)[0];
  const main = 'int main() { int n; cin >> n; Solution().divisorGame(n); }';
  const logged = lessonSource('recursion.cpp').replace(
    'divisorGame(int n) {',
    '$& printf("%d,", n);',
  );
  const [plain, memo] = [logged.replace(/if \(memo.count.*/, ''), logged].map((source) =>
    compiled(`#include <cstdio>\n#include <iostream>\n${source}${main}`),
  );
  const calls = (program, n) => outputOf([program], n).split(',').slice(0, -1);

  const drawn = [...figure.matchAll(/>(\d+)<\/text>/g)].map(([, row]) => row).join('');
  assert.equal(drawn, calls(plain, '6').join(''));
  const all = calls(plain, '6');
  const repeats = all.length - new Set(all).size;
  assert.match(figure, new RegExp(`Of the ${all.length} calls, ${repeats} are repeats`));
  const rows = [...figure.matchAll(/"row">(\d+)<\/th><td>(.+?)<\/td><td>(.+?)</g)];
  assert.equal(rows.length, 3);
  for (const [, n, ...counts] of rows) {
    assert.deepEqual(
      counts,
      [plain, memo].map((each) => calls(each, n).length.toLocaleString('en')),
    );
  }
});
