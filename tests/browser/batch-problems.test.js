import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { chooseFile, counting, focusIsOn, holds, openCases, set } from '../support/cases.js';

/** The numbers from 8 up, but for some lines. */
const linesWith = (count, others) => counting(count).map((line) => others[line] ?? line + 7);

test('problems are listed together, and a click selects the text', async () => {
  const widget = await openCases({ batch: '7\r\n😀 8.5\r\n0' });
  await widget.has('.problems button', undefined, [
    'Line 2, column 1',
    'Line 2, column 3',
    'Line 3, column 1',
  ]);
  assert.deepEqual(await widget.all('batch-output'), []);
  await widget.press('Line 2, column 3');
  await widget.keys('9');
  await holds(widget, '7\n😀 9\n0');
});

test('a bad line among 100,000 is mended in place, and the rest stays as it was', async () => {
  const textWith = (line) => linesWith(1e5, { 7: '“10⁹”', 50000: line }).join('\r\n');
  const widget = await openCases();
  await chooseFile(widget, textWith(' 12O45'));
  await widget.shows(/1 problem Line 50000, column 2/, 'error');
  assert.equal(await widget.value('line-input'), ' 12O45');
  await widget.type('line-input', '55');
  await widget.keys('Enter');
  await widget.shows(/100,000 cases/);
  await holds(widget, textWith('55'));
  await focusIsOn(widget, '[part="batch-input"]');
});

test('mending takes all that was typed, on any page, and moves on to the next line', async () => {
  const bad = Object.fromEntries(counting(7).map((n) => [100 * n, `${n}x ${n}y`]));
  const widget = await openCases({ batch: linesWith(1000, bad).join('\r') });
  await widget.shows(/14 problems.*“1x”.*There is 1 more here/, 'error');
  await widget.type('line-input', '1');
  await widget.click('[aria-label="Next page"]');
  await widget.type('line-input', '6');
  await widget.press('Mend');
  await holds(widget, linesWith(1000, { ...bad, 100: 1, 600: 6 }).join('\r'));
  await focusIsOn(widget, '[part="line-input"]');
  assert.equal(await widget.value('line-input'), '2x 2y');
});

test('in one enormous line, the words around the problem are offered', async () => {
  const words = linesWith(1e5, { 50000: '7x' });
  const widget = await openCases({ batch: words.join(' ') });
  assert.equal(await widget.value('line-input'), '50004 50005 50006 7x 50008 50009 50010');
  await widget.shows(/^… … Mend$/, '.mend');
  await widget.type('line-input', '5');
  await widget.keys('Enter');
  await holds(widget, words.toSpliced(49996, 7, 5).join(' '));
});

test('what is typed into a line outlasts a change of the first number', async () => {
  const widget = await openCases({ batch: linesWith(400, { 5: '7x' }).join('\n') });
  await widget.type('line-input', '55');
  await widget.choose('case');
  await holds(widget, linesWith(400, { 5: '55' }).join('\n'));
});

test('paging to the last problems does not send the next key into the cases', async () => {
  const batch = '5\n2.5\n'.repeat(8);
  const widget = await openCases({ batch });
  await (await widget.find('[aria-label="Next page"]')).focus();
  await widget.keys('Enter');
  await focusIsOn(widget, '#panel');
  await widget.keys('Enter');
  await holds(widget, batch);
});

test('a million errors show as the first 100', async () => {
  const widget = await openCases();
  await widget.paste('batch-input', '7x\n'.repeat(10 ** 6));
  await widget.shows(/The first 100 problems/, 'error');
});

test('both cards, the fields for mending and the answers pass axe, with no inline style', async () => {
  const widget = await openCases({ answers: 'NO\n'.repeat(400) });
  await widget.page.evaluate(axe.source);
  for (const others of [{ 5: '7x', 9: '0' }, { 5: '' }]) {
    await set(widget, { batch: linesWith(400, others).join('\n') });
    const violations = await widget.run(async (element) => {
      for (const details of element.shadowRoot.querySelectorAll('details')) details.open = true;
      const { violations } = await window.axe.run(element);
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    });
    assert.deepEqual(violations, []);
    assert.deepEqual(await widget.all('.cases [style]'), []);
  }
});
