// Answers that may not line up with the cases, and the ways to keep them in line.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertDownloaded } from '../support/browser.js';
import { counting, focusIsOn, holds, openCases, set } from '../support/cases.js';

const column = (count) => counting(count, 5001).join('\n');
/** T, then a thousand lines, of which the third is as given. */
const withThird = (line) => `1000\n7\n8\n${line}\n${column(997)}`;

test('each doubt is drawn, and announced above the answers', async () => {
  const widget = await openCases();
  for (const [batch, doubts] of [
    ['Number\ntwelve\n70\n\n71', ['title-skipped', 'blank-skipped']],
    ['Number\n70\n71', []],
  ]) {
    await set(widget, { batch });
    assert.deepEqual(await widget.all('doubt', 'data-code'), doubts, batch);
    assert.equal(/See the warning/.test(await widget.text()), doubts.length > 0, batch);
  }
});

test('a doubt stands right above Copy, and is said once', async () => {
  const widget = await openCases({ batch: withThird('') }, { width: 320 });
  const warning = await widget.box('.doubts');
  const copy = await widget.box('#take-away');
  assert.ok(Math.abs(copy.y - warning.y - warning.height) < 20);
  assert.equal((await widget.text()).match(/not as T/g).length, 1);
});

test('one click reads the first number as T, for this text alone', async () => {
  const widget = await openCases({ batch: withThird('') });
  await widget.press('Read 1000 as T');
  await widget.shows(/T is 1000, but 999 cases follow/, 'error');
  await widget.shows(/set First number to Detect/, 'error');
  await focusIsOn(widget, '[part="line-input"]');
  await widget.paste('batch-input', column(400));
  await widget.says('batch.uncounted', { count: 400 });
});

test('one click reads the last title as a case, to be mended', async () => {
  const widget = await openCases({ batch: `Number\ntwelve\n${column(400)}` });
  await widget.shows(/“twelve”.*one row too high/, 'doubt');
  await widget.press('Read “twelve” as a case');
  await widget.shows(/Line 2.*“twelve” is not a number/, 'error');
  await widget.type('line-input', '12');
  await widget.keys('Enter');
  await widget.shows(/401 cases/);
  await holds(widget, `Number\n12\n${column(400)}`);
  assert.deepEqual(await widget.all('doubt'), []);
});

test('Restore takes a mend back, with the way in which its text was read', async () => {
  const widget = await openCases({ batch: withThird('x') });
  await widget.type('line-input', '');
  await widget.keys('Enter');
  await holds(widget, 'count', 'firstNumber');
  await widget.press('before the last mend');
  await holds(widget, withThird('x'));
  await holds(widget, 'auto', 'firstNumber');
  await widget.click('restore');
  await widget.shows(/T is 1000, but 999 cases follow/, 'error');
});

test('the line that a doubt names can be corrected in a long text', async () => {
  for (const line of ['7,5', '']) {
    const widget = await openCases({ batch: withThird(line) });
    assert.equal(await widget.value('line-input'), line);
    await widget.type('line-input', '75');
    await widget.keys('Enter');
    await holds(widget, withThird('75'));
    await widget.shows(/T = 1,000/);
    assert.deepEqual(await widget.all('doubt'), []);
  }
});

test('an empty line can be removed', async () => {
  const widget = await openCases({ batch: withThird('') });
  await widget.press('Remove the line');
  await holds(widget, withThird('').replace('\n\n', '\n'));
});

test('the table has each answer beside its line and its N', async () => {
  const widget = await openCases({ batch: 'Number\n70\n\n2^64-1' });
  await widget.press('Download as a table');
  await assertDownloaded('answers.csv', 'Line,N,Answer\n2,70,YES\n4,18446744073709551615,NO\n');
  await widget.press('Copy as a table');
  await widget.shows(/Copied every answer/);
  assert.equal(
    (await widget.clipboard('batch-input')).replaceAll('\r', ''),
    'Line\tN\tAnswer\n2\t70\tYES\n4\t18446744073709551615\tNO\n',
  );
});

test("the table's answers stay text, whatever their words", async () => {
  const widget = await openCases({ batch: '70\n71' });
  for (const [format, mark, wins, loses] of [
    ['=1+1/a,"b', '', "'=1+1", '"a,""b"'],
    ['-A1/-1', '', "'-A1", '-1'],
    ['胜/负', '\uFEFF', '胜', '负'],
  ]) {
    await set(widget, { format });
    await widget.press('Download as a table');
    await assertDownloaded('answers.csv', `${mark}Line,N,Answer\n1,70,${wins}\n2,71,${loses}\n`);
  }
});

test('hidden answers are not offered as a table', async () => {
  const widget = await openCases({ hideAnswer: true });
  assert.doesNotMatch(await widget.text(), /as a table/);
});

test("a new test is not judged against the old test's output, which Restore keeps", async () => {
  const widget = await openCases({ answers: 'NO\nYES' });
  await widget.shows(/would accept/, 'check');
  await widget.press('Make a test');
  await widget.click('[part="make-test"][data-count="1000"]');
  await widget.shows(/T = 1,000/);
  assert.equal(await widget.text('check'), '');
  await widget.has('restore', undefined, ['Restore “NO YES”']);
});

test('in a short text, each doubt leads to its line', async () => {
  const widget = await openCases({ batch: '70\n\n71\n7,5\n72' });
  const selection = () =>
    widget.run(({ shadowRoot: { activeElement: area } }) => [
      area.selectionStart,
      area.selectionEnd,
    ]);
  await widget.press('Show line 4');
  assert.deepEqual(await selection(), [7, 10]);
  await widget.press('Show line 2');
  assert.deepEqual(await selection(), [3, 3]);
});

test('a first cell that was taken for T can be read as a case', async () => {
  const widget = await openCases({ batch: 'Size\n3\n8\n25\n9' });
  await widget.shows(
    /3 is read as the count T, since 3 numbers follow it\. Under a title, it may be a case/,
    'doubt',
  );
  await widget.click('[data-code=count-under-title] button');
  await widget.says('batch.uncounted', { count: 4 });
  await widget.has('doubt', 'data-code', []);
});

test('the sample says what its first line is, and only a text with gaps has a Line column', async () => {
  const widget = await openCases();
  await widget.shows(/The first line is the number of cases/);
  await widget.has('.answers th', undefined, ['Case', 'N', 'Answer']);
  await widget.set({ batch: '70\n\n71' });
  await widget.has('.answers th', undefined, ['Case', 'Line', 'N', 'Answer']);
  await widget.doesNotSay('batch.about-count');
});
