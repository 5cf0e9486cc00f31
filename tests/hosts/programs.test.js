import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { game } from '../support/package.js';
import { INPUTS, lessonProgram, outputOf, testLesson } from '../support/programs.js';
import { scratchFolder } from '../support/scratch.js';

function assertRight(command, inputs) {
  for (const input of inputs) assert.equal(outputOf(command, input), game.solveBatch(input).output);
}

test("the lesson's parity.py prints what the solver does", () => {
  assertRight(['python3', lessonProgram('parity.py')], INPUTS);
});

test("the lesson's Parity.java is right as a judge builds it, and runs as it is", () => {
  const folder = scratchFolder();
  copyFileSync(lessonProgram('Parity.java'), join(folder, 'Main.java'));
  execFileSync('javac', ['-Xlint:all', '-Werror', 'Main.java'], { cwd: folder });
  assertRight(['java', '-cp', folder, 'Main'], INPUTS);
  assertRight(['java', lessonProgram('Parity.java')], INPUTS.slice(0, 1));
});

testLesson({
  fileOf: (method) => `${method}.py`,
  // 1,000 is asked first, since only an empty memo makes the recursion go its full depth.
  printed: (source, row) =>
    outputOf(['python3', '-c', `${source}assert Solution().divisorGame(1000)\n${row}`]),
  logged(source) {
    const logging = source
      .replace('(self, n):', '$&\n    print(n, end=",")')
      .replace('moves(i):', '$&\n        print(i - x, end=",")');
    return ['python3', '-c', `${logging}Solution().divisorGame(int(input()))`];
  },
  moves: /def moves\(.*?return found/s,
  otherMoves: {
    'one-to-three': 'def moves(n): return [x for x in (1, 2, 3) if x < n]',
    'no-one': 'def moves(n): return [x for x in range(2, n) if n % x == 0]',
  },
});

const javaMovesBy = (loop) => `List<Integer> moves(int n) {
  List<Integer> found = new ArrayList<>(); ${loop} found.add(x); return found; }`;

testLesson({
  fileOf: (method) => `${method[0].toUpperCase()}${method.slice(1)}.java`,
  printed(source, row) {
    const folder = scratchFolder();
    const file = join(folder, 'Main.java');
    // The row goes inside the class: `java Main.java` starts the first class of the file.
    writeFileSync(file, source.replace(/}\n$/, `${row}}\n`));
    const output = outputOf(['java', file]);
    execFileSync('javac', ['-Xlint:all', '-Werror', file]);
    assert.equal(outputOf(['java', '-cp', folder, 'Solution']), output);
    return output;
  },
  logged(source) {
    const folder = scratchFolder();
    const main = `public static void main(String[] args) {
      new Solution().divisorGame(new Scanner(System.in).nextInt()); }`;
    const logging = source
      .replace('divisorGame(int n) {', '$& System.out.print(n + ",");')
      .replace('moves(i)) {', '$& System.out.print(i - x + ",");')
      .replace(/}\n$/, `${main}}`);
    writeFileSync(join(folder, 'Solution.java'), logging);
    execFileSync('javac', ['Solution.java'], { cwd: folder });
    return ['java', '-cp', folder, 'Solution'];
  },
  moves: /List<Integer> moves\(.*?\n {2}}/s,
  otherMoves: {
    'one-to-three': javaMovesBy('for (int x = 1; x <= 3; x++) if (x < n)'),
    'no-one': javaMovesBy('for (int x = 2; x < n; x++) if (n % x == 0)'),
  },
});
