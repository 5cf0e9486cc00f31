import assert from 'node:assert/strict';
import { test } from 'node:test';
import { game } from '../support/package.js';
import { compiled, INPUTS, lessonSource, outputOf, testLesson } from '../support/programs.js';

test("the lesson's parity.cpp prints what the solver does", () => {
  const program = compiled(lessonSource('parity.cpp'));
  for (const input of INPUTS)
    assert.equal(outputOf([program], input), game.solveBatch(input).output);
});

const movesBy = (loop) =>
  `vector<int> moves(int n) { vector<int> found; ${loop} found.push_back(x); return found; }`;

testLesson({
  fileOf: (method) => `${method}.cpp`,
  printed: (source, row) => outputOf([compiled(source + row)]),
  logged(source) {
    const main = 'int main() { int n; cin >> n; Solution().divisorGame(n); }';
    const logging = source
      .replace('divisorGame(int n) {', '$& cout << n << ",";')
      .replace('moves(i)) {', '$& cout << i - x << ",";');
    return [compiled(`#include <iostream>\n${logging}${main}`)];
  },
  moves: /vector<int> moves\(.*?\n {2}}/s,
  otherMoves: {
    'one-to-three': movesBy('for (int x = 1; x <= 3; x++) if (x < n)'),
    'no-one': movesBy('for (int x = 2; x < n; x++) if (n % x == 0)'),
  },
});
