import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../support/browser.js';

test('cells fill one by one, with arrows to their look-ups, and then the proof', async () => {
  const widget = await open('view=table&n=10');
  await widget.has('cell', 'data-wins', Array(10).fill(null));
  await widget.click('next');
  await widget.keys('ArrowRight');
  await widget.has('.decides', 'data-n', ['1']);
  await widget.keys('End', 'ArrowLeft');
  await widget.has('.consulted', 'data-n', ['6', '8']);
  assert.equal((await widget.all('.grid svg > path')).length, 2);
  assert.doesNotMatch(await widget.text(), /stripes/);
  await widget.click('play-pause');
  await widget.has('cell', 'data-wins', Array(5).fill(['false', 'true']).flat());
  // One for each of 2 to 10, and two more for 9, where j = 3.
  await widget.shows(/11 look-ups for 10 cells.*Why the stripes never end.*O\(N√N\).*O\(1\)/);
});

test('a large N shows the first hundred cells, and each opens its trace', async () => {
  const widget = await open('view=table&n=2^64-1&step=1000');
  await widget.shows(/Only the first 100 of 18,446,744,073,709,551,615 cells/);
  await widget.stepIs(100);
  await (await widget.find('[data-n="1"]')).focus();
  await widget.keys('ArrowDown', 'ArrowRight', 'Enter');
  await widget.shows(/moves first, from 12/);
});
