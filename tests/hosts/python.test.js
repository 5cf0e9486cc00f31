import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../support/browser.js';
import { bruteForce } from '../support/oracle.js';
import { printed } from '../support/project.js';

test('both solutions that the table view shows can be submitted', async () => {
  const widget = await open('view=table');
  const solutions = await widget.run(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('pre')].map((pre) => pre.textContent),
  );
  const expected = `${bruteForce(200)
    .slice(1)
    .map(({ wins }) => Number(wins))
    .join(' ')}\n`;
  const run = (code) =>
    printed('.', 'python3', ['-c', `${code}\nprint(*(int(first_wins(n)) for n in range(1, 201)))`]);
  assert.deepEqual(solutions.map(run), [expected, expected]);
});
