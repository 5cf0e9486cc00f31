// The command line, from each place that people get it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { lessonProgram } from '../support/programs.js';
import { npm, printed, projectWith, repository, tarball } from '../support/project.js';

const ACCEPTED = /^Accepted: the whole program, for /;
const testing = (...command) => ['test', '--timeout', '60', '--', ...command];
const inNode = testing(
  'node',
  '-p',
  `fs.readFileSync(0, 'utf8').trim().split('\\n').slice(1).map((n) => 1 + (n % 2)).join('\\n')`,
);

test('a fresh clone needs only Node', () => {
  assert.match(printed(repository(), 'node', ['cli/divisor-game.js', ...inNode]), ACCEPTED);
});

const sources = { tarball, 'git URL': () => `git+${pathToFileURL(repository())}` };

for (const [name, source] of Object.entries(sources)) {
  test(`it is installed from a ${name}, with no compiler`, () => {
    const project = projectWith(source());
    assert.match(npm(project, 'exec', '--no', '--', 'divisor-game', ...inNode), ACCEPTED);
  });
}

test("it accepts the lesson's Python and Java", () => {
  for (const command of [
    ['python3', lessonProgram('parity.py')],
    ['java', lessonProgram('Parity.java')],
  ]) {
    assert.match(printed('.', 'node', ['cli/divisor-game.js', ...testing(...command)]), ACCEPTED);
  }
});
