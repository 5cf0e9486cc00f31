import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { copyText, edit } from '../../scripts/lib/browser.js';
import { assertDownloaded, open, site } from '../support/browser.js';
import { eventually } from '../support/widget.js';

const counting = (count) => Array.from({ length: count }, (_, index) => index + 1);
const answersTo = (cases) => cases.map((n) => (n % 2 ? 'NO\n' : 'YES\n')).join('');

async function selection(widget) {
  return (await widget.find('batch-input')).evaluate((area) => [
    area.getRootNode().activeElement === area,
    area.value.slice(area.selectionStart, area.selectionEnd),
  ]);
}

async function chooseFile(widget, bytes, name = 'cases.txt') {
  const path = join(site, name);
  writeFileSync(path, bytes);
  await (await widget.find('[type="file"]')).uploadFile(path);
}

/** Holds back the reading of files, as a slow disk would. Gives a function that ends one read. */
async function holdReads({ page }) {
  await page.evaluate(() => {
    const { readAsText } = FileReader.prototype;
    window.reads = {};
    FileReader.prototype.readAsText = function (file) {
      window.reads[file.name] = (done) => {
        this.addEventListener('loadend', () => done());
        readAsText.call(this, file);
      };
    };
  });
  return (name) => eventually(() => page.evaluate((name) => new Promise(window.reads[name]), name));
}

test('it says how it read the text, and switches reading and format', async () => {
  const widget = await open('view=batch');
  await widget.shows(/T = 2, then 2 cases/);
  await widget.choose('case');
  await widget.choose('alice-bob');
  await widget.shows(/3 cases, no count T/);
  await widget.has('td:last-child', undefined, ['Alice', 'Bob', 'Alice']);
  await widget.click('tr:nth-child(2) button');
  await widget.shows(/Player 1 moves first, from 9/);
});

test('a paste replaces the untouched example, and later ones are inserted', async () => {
  const widget = await open('view=batch');
  await widget.click('batch-input');
  await copyText(widget.page, '70 ');
  await edit(widget.page, 'paste');
  await edit(widget.page, 'paste');
  await widget.shows(/^1 70 YES ?2 70 YES$/, 'batch-output');
});

test('a million pasted lines stay out of the page, and copy and download give them all', async () => {
  const cases = counting(10 ** 6);
  const widget = await open('view=batch');
  await widget.paste('batch-input', `${cases.length}\n${cases.join('\n')}\n`);
  await widget.shows(/Lines 1–300 of a long text.*T = 1,000,000, then 1,000,000 cases/);
  assert.ok((await widget.value('batch-input')).length < 2000);
  assert.equal((await widget.all('tbody tr')).length, 12);
  await widget.press('Copy');
  await widget.shows(/Copied/);
  assert.ok((await widget.clipboard('batch-input')) === answersTo(cases));
  await widget.press('Download');
  await assertDownloaded('answers.txt', answersTo(cases));
  await widget.type('batch-input', '8');
  await widget.shows(/1 case, no count/);
});

test('problems are listed together, and a click selects the text', async () => {
  const widget = await open('view=batch');
  await widget.paste('batch-input', '7\r\n😀 8.5\r\n0');
  await widget.has('.problems u', undefined, [
    'Line 2, column 1',
    'Line 2, column 3',
    'Line 3, column 1',
  ]);
  assert.deepEqual(await widget.all('batch-output'), []);
  await widget.press('8.5');
  assert.deepEqual(await selection(widget), [true, '8.5']);
});

test('a problem deep in a long text can be mended in place', async () => {
  const lines = counting(50000).map((n) => (n === 40000 ? 'oops' : n + 7));
  const widget = await open('view=batch');
  const finishRead = await holdReads(widget);
  await chooseFile(widget, lines.join('\r\n'));
  // The test is already waiting when the problem appears.
  await Promise.all([
    widget.press('Line 40000, column 1'),
    setTimeout(300, 'cases.txt').then(finishRead),
  ]);
  assert.deepEqual(await selection(widget), [true, 'oops']);
  await widget.page.keyboard.type('55');
  await widget.shows(/50,000 cases/);
  const mended = await widget.run(({ batch }) => batch.split(/\r?\n/).join());
  assert.ok(mended === lines.join().replace('oops', '55'));
});

test('the window pages through a long text both ways', async () => {
  const widget = await open('view=batch');
  await widget.paste('batch-input', counting(700).join('\n'));
  for (const [way, lines] of [
    ['Next', '301–600'],
    ['Next', '601–700'],
    ['Previous', '301–600'],
  ]) {
    await widget.click(`textarea + .row [title="${way} page"]`);
    await widget.shows(new RegExp(`Lines ${lines} `));
  }
});

test('with all selected, a deletion, its undo and a cut mean the whole of a long text', async () => {
  const text = counting(1000).join('\n');
  const widget = await open('view=batch');
  await widget.paste('batch-input', text);
  await widget.type('batch-input', '');
  await widget.shows(/Enter a whole number/);
  await edit(widget.page, 'undo');
  await widget.shows(/1000 cases/);
  await edit(widget.page, 'selectAll');
  await edit(widget.page, 'cut');
  await widget.shows(/Enter a whole number/);
  assert.equal(await widget.clipboard('batch-input'), text);
});

test('all means the whole text in a short last window too', async () => {
  const widget = await open('view=batch');
  await widget.paste('batch-input', counting(305).join('\n'));
  await widget.click('textarea + .row [title="Next page"]');
  await widget.paste('batch-input', '7\n8\n9');
  await widget.shows(/\b3 cases/);
});

test('undo takes back a long paste, a cut, a file and Clear', async () => {
  const widget = await open('view=batch');
  await widget.paste('batch-input', counting(1000).join('\n'));
  const cut = async () => {
    await edit(widget.page, 'selectAll');
    await edit(widget.page, 'cut');
  };
  for (const [change, shown] of [
    [() => widget.paste('batch-input', counting(2000).join('\n')), /2000 cases/],
    [cut, /Enter a whole number/],
    [() => chooseFile(widget, '70 71'), /2 cases/],
    [() => widget.press('Clear'), /Enter a whole number/],
  ]) {
    await change();
    await widget.shows(shown);
    await edit(widget.page, 'undo');
    await widget.shows(/1000 cases/);
  }
});

const casesOf = (widget) => widget.run(({ batch }) => batch);

async function chord({ page: { keyboard } }, ...keys) {
  for (const key of keys) await keyboard.down(key);
  for (const key of keys) await keyboard.up(key);
}

test('undo and redo go through every version of the text, and no other', async () => {
  const long = counting(1000).join('\n');
  const widget = await open('view=batch');
  await widget.type('batch-input', '5 6');
  await widget.paste('batch-input', long);
  await widget.paste('batch-input', long);
  await widget.keys('ArrowRight', '7', '7');
  await widget.click('textarea + .row [title="Next page"]');
  await widget.press('Clear');
  await widget.press('Clear');
  await widget.type('batch-input', '55 66');
  await widget.type('batch-input', '');
  const typed = long.replace('\n300\n', '\n30077\n');
  for (const text of ['55 66', '', typed, long, '5 6', '2\n9\n2', '2\n9\n2']) {
    await edit(widget.page, 'undo');
    assert.equal((await casesOf(widget)).trim(), text);
  }
  await chord(widget, 'Control', 'KeyY');
  assert.equal(await casesOf(widget), '5 6');
  await chord(widget, 'Control', 'Shift', 'KeyZ');
  assert.equal(await casesOf(widget), long);
});

test('undo leaves the caret at the change, and keeps to its own field', async () => {
  const widget = await open('view=batch');
  await widget.type('batch-input', '70 81');
  await widget.keys('Home', 'ArrowRight', 'Delete');
  await widget.press('Check my answers');
  await widget.paste('answers-input', 'YES\n'.repeat(1000));
  await widget.click('batch-input');
  await edit(widget.page, 'undo');
  await widget.keys('4');
  assert.equal(await casesOf(widget), '740 81');
  assert.equal(await widget.run(({ answers }) => answers), 'YES\n'.repeat(1000));
});

test('undo returns to the place of the edit, in repeated text and from another page', async () => {
  const widget = await open('view=batch');
  await widget.paste('batch-input', '1000');
  await widget.keys('0');
  await edit(widget.page, 'undo');
  await widget.keys('7');
  assert.equal(await casesOf(widget), '10007');
  await widget.paste('batch-input', counting(1000).join('\n'));
  await widget.keys('ArrowUp', '7');
  await widget.click('textarea + .row [title="Next page"]');
  await widget.click('batch-input');
  await edit(widget.page, 'undo');
  await widget.keys('4');
  assert.match(await casesOf(widget), /\n298\n2994\n300\n/);
});

test('typing a character over itself loses no version', async () => {
  const widget = await open('view=batch');
  await widget.paste('batch-input', '10 7');
  await chord(widget, 'Shift', 'ArrowLeft');
  await widget.keys('7', '5');
  await edit(widget.page, 'undo');
  assert.equal(await casesOf(widget), '10 7');
});

test("undo in a host's field leaves the cases alone", async () => {
  const widget = await open('view=batch');
  await widget.paste('batch-input', '4 5');
  await widget.keys('6');
  await edit(widget.page, 'undo');
  await widget.run((element) =>
    element.parentNode.appendChild(document.createElement('input')).focus(),
  );
  await edit(widget.page, 'undo');
  assert.deepEqual([await casesOf(widget), await widget.value('batch-input')], ['4 5', '4 5']);
});

test('dragging the selection away takes only the lines that it carries', async () => {
  const widget = await open('view=batch');
  await widget.paste('batch-input', counting(1000).join('\n'));
  await (await widget.find('batch-input')).evaluate((area) => {
    area.select();
    area.dispatchEvent(new InputEvent('beforeinput', { inputType: 'deleteByDrag' }));
    area.value = '';
    area.dispatchEvent(new InputEvent('input', { inputType: 'deleteByDrag' }));
  });
  await widget.shows(/700 cases/);
});

test("the browser's own Undo command does not apply an old edit to a new text", async () => {
  const widget = await open('view=batch');
  await widget.type('batch-input', '5 6');
  await widget.paste('batch-input', counting(1000).join('\n'));
  await widget.keys('7');
  await widget.page.evaluate(() => document.execCommand('undo'));
  assert.equal(await casesOf(widget), counting(1000).join('\n'));
  await widget.page.evaluate(() => document.execCommand('undo'));
  // Firefox has forgotten its history by now, and does nothing.
  assert.ok(['5 6', counting(1000).join('\n')].includes(await casesOf(widget)));
});

test('a slow file gives way to a later file, to typing and to the host', async () => {
  const widget = await open('view=batch');
  const finishRead = await holdReads(widget);
  await chooseFile(widget, '70', 'first.txt');
  await chooseFile(widget, '71', 'second.txt');
  await finishRead('second.txt');
  await finishRead('first.txt');
  assert.equal(await widget.value('batch-input'), '71');
  await chooseFile(widget, '72');
  await widget.type('batch-input', '73');
  await finishRead('cases.txt');
  assert.equal(await widget.value('batch-input'), '73');
  await chooseFile(widget, '74', 'third.txt');
  await widget.run((element) => Object.assign(element, { batch: '75' }).updateComplete);
  await finishRead('third.txt');
  assert.equal(await widget.value('batch-input'), '75');
});

test('undoing a small edit, and mending a lone last line, keep the hidden text', async () => {
  const widget = await open('view=batch');
  await widget.paste('batch-input', `${counting(300).join('\n')}\noops`);
  await widget.page.keyboard.type('7');
  await edit(widget.page, 'selectAll');
  await edit(widget.page, 'undo');
  await widget.click('textarea + .row [title="Next page"]');
  await widget.press('Line 301');
  await widget.page.keyboard.type('7');
  await widget.shows(/301 cases/);
});

test('what is typed at the end of the window does not join a hidden number', async () => {
  const widget = await open('view=batch');
  await widget.paste('batch-input', counting(1000).join('\n'));
  await widget.page.keyboard.type('\n77');
  assert.match(await casesOf(widget), /\n300\n77\n301\n/);
});

test('the page of cases outlasts a look at a trace', async () => {
  const widget = await open(`view=batch&batch=${counting(30).join('+')}`);
  await widget.click('[title="Next page"]');
  await widget.click('tbody button');
  await widget.press('Batch');
  await widget.shows(/^13 13 NO/, 'batch-output');
});

test('a million errors show as the first 100', async () => {
  const widget = await open('view=batch');
  await widget.paste('batch-input', '7x\n'.repeat(10 ** 6));
  await widget.shows(/The first 100 problems/, 'error');
});

test('a file, in UTF-8 or UTF-16, reads like a paste', async () => {
  const widget = await open('view=batch');
  await chooseFile(widget, Buffer.from('\ufeff1\r\n10⁹\r\n', 'utf16le'));
  await widget.shows(/^1 1000000000 YES$/, 'batch-output');
  await chooseFile(widget, `\ufeff${counting(10 ** 6).join('\n')}`);
  await widget.shows(/1,000,000 cases/);
  await (await widget.find('batch-input')).evaluate((area) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['“71”'], 'dropped.txt'));
    area.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await widget.shows(/^1 71 NO$/, 'batch-output');
});

test('answers are checked, with a way into the first wrong case', async () => {
  const widget = await open('view=batch');
  await widget.press('Check my answers');
  await widget.paste('answers-input', 'NO\nYES');
  await widget.shows(/^Every answer is right: 2 of 2\.$/, 'check');
  await widget.paste('answers-input', 'false\ntrue');
  await widget.shows(/2 of 2\. A judge would reject the spelling.*YES \/ NO/, 'check');
  await widget.paste('answers-input', 'YES\nNO');
  await widget.shows(/2 of 2 are wrong.*inverted.*case 1, N = 9: expected NO, got “YES”/, 'check');
  await widget.press('Trace 9');
  await widget.shows(/moves first, from 9/);
});
