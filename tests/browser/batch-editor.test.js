import assert from 'node:assert/strict';
import { test } from 'node:test';
import { edit } from '../../scripts/lib/browser.js';
import { assertDownloaded, chromiumOnly } from '../support/browser.js';
import {
  chooseFile,
  counting,
  focusIsOn,
  holds,
  openCases,
  pasteHere,
  set,
} from '../support/cases.js';
import { eventually } from '../support/widget.js';

const EXAMPLE = '2\n9\n2\n';
const LONG = counting(1000, 1001).join('\n');
const AREA = 'textarea[part="batch-input"]';
const CARD = 'div[part="batch-input"]';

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

test('a paste replaces the untouched example, and later ones are inserted', async () => {
  const widget = await openCases();
  await widget.click('batch-input');
  await pasteHere(widget, EXAMPLE);
  await holds(widget, EXAMPLE);
  await pasteHere(widget, '70');
  await holds(widget, `${EXAMPLE}70`);
});

test("a short text has the browser's own undo, back to the example", async () => {
  const widget = await openCases();
  await widget.click('batch-input');
  await pasteHere(widget, '70 ');
  await pasteHere(widget, '71');
  await holds(widget, '70 71');
  for (const text of ['70 ', EXAMPLE]) {
    await edit(widget.page, 'undo');
    await holds(widget, text);
  }
});

test("undo in another field, the widget's or the host's, leaves the cases alone", async () => {
  const text = counting(30).join('\n');
  const widget = await openCases();
  await widget.paste('batch-input', text);
  await widget.click('case-number');
  await edit(widget.page, 'undo');
  await widget.run((element) =>
    element.parentNode.appendChild(document.createElement('input')).focus(),
  );
  await edit(widget.page, 'undo');
  assert.equal(await widget.value('batch-input'), text);
  await holds(widget, text);
});

test("undo never applies an old edit to the host's new text", async () => {
  const widget = await openCases();
  await widget.type('batch-input', '5\n66');
  await widget.keys('Backspace', 'Backspace', 'Backspace');
  await set(widget, { batch: '70\n71' });
  await focusIsOn(widget, AREA);
  await edit(widget.page, 'undo');
  assert.equal(await widget.value('batch-input'), '70\n71');
});

test('300 lines fit the text area, and 301 make a card that takes the focus', async () => {
  const widget = await openCases();
  await widget.paste('batch-input', `${counting(300).join('\n')}\n`);
  await widget.shows(/300 cases/);
  await focusIsOn(widget, AREA);
  await widget.choose('case');
  await pasteHere(widget, '301');
  await focusIsOn(widget, CARD);
  await holds(widget, 'case', 'firstNumber');
  await widget.shows(/^301 lines, 1,095 characters 12345 Lines 1–5 of a long text/, CARD);
  await holds(widget, counting(301).join('\n'));
});

test('typing one line too many keeps the text area', async () => {
  const widget = await openCases();
  await widget.paste('batch-input', counting(300).join('\n'));
  await widget.page.keyboard.type('\n77\n78');
  await widget.shows(/302 cases/);
  await focusIsOn(widget, AREA);
});

test('a paste onto the card replaces it, and keys change nothing', async () => {
  const widget = await openCases();
  await widget.paste('batch-input', LONG);
  await focusIsOn(widget, CARD);
  await edit(widget.page, 'selectAll');
  await widget.keys('Backspace', '5');
  await holds(widget, LONG);
  await pasteHere(widget, '77');
  await holds(widget, '77');
  await focusIsOn(widget, AREA);
});

test("a paste into the host's field leaves the card alone", async () => {
  const widget = await openCases({ batch: LONG });
  await widget.run((element) =>
    element.parentNode.appendChild(document.createElement('input')).focus(),
  );
  await pasteHere(widget, '77');
  assert.equal(await widget.page.$eval('input', ({ value }) => value), '77');
  await holds(widget, LONG);
});

test('Restore brings back what Replace, Remove, a paste or a file took away', async () => {
  const widget = await openCases({ batch: LONG });
  const replace = async () => {
    await widget.press('Replace');
    await focusIsOn(widget, AREA);
    await holds(widget, LONG);
    await widget.page.keyboard.type('70');
  };
  for (const [change, left] of [
    [replace, '70'],
    [() => widget.press('Replace'), LONG],
    [() => widget.press('Remove').then(() => focusIsOn(widget, AREA)), ''],
    [() => widget.paste('batch-input', `${LONG}\n7`), `${LONG}\n7`],
    [() => chooseFile(widget, '70 71'), '70 71'],
  ]) {
    await change();
    await holds(widget, left);
    await widget.press('Restore');
    await holds(widget, LONG);
    await widget.find(CARD);
  }
});

test('Restore outlasts typing after Clear, and loses nothing itself', async () => {
  const widget = await openCases({ batch: '5\r\n6' });
  await widget.press('Clear');
  await focusIsOn(widget, AREA);
  await widget.keys('7');
  for (const text of ['5\r\n6', '7']) {
    await widget.click('restore');
    await holds(widget, text);
  }
  await set(widget, { batch: '8' });
  assert.doesNotMatch(await widget.text(), /Restore/);
});

test('Restore says what it brings back, and a short text never pushes out a long one', async () => {
  const widget = await openCases({ batch: LONG });
  await widget.press('Remove');
  for (const text of ['5', '6\n7']) {
    await widget.type('batch-input', text);
    await widget.press('Clear');
  }
  await widget.has('restore', undefined, [
    `Restore 1,000 lines: “${LONG.slice(0, 40).replaceAll('\n', ' ')}…”`,
    'Restore “6 7”',
    'Restore “5”',
  ]);
  await widget.click('restore');
  await holds(widget, LONG);
  await widget.has('restore', undefined, ['Restore “6 7”', 'Restore “5”']);
});

test('texts that start alike have different labels under Restore', async () => {
  const widget = await openCases({ batch: `${LONG}\n1` });
  await widget.paste('batch-input', `${LONG}\n2`);
  await widget.press('Remove');
  await widget.press('older');
  await holds(widget, `${LONG}\n1`);
});

test('a paste over all of a short text is detected afresh, and undo brings its setting back', async () => {
  const widget = await openCases({ batch: '1\n7' });
  await widget.choose('case');
  await widget.click('batch-input');
  await pasteHere(widget, '0');
  await widget.says('batch.uncounted', { count: 2 });
  await widget.paste('batch-input', EXAMPLE);
  await widget.shows(/T = 2, then 2 cases/);
  await edit(widget.page, 'undo');
  await holds(widget, '1\n70');
  await holds(widget, 'case', 'firstNumber');
});

test('a long text joins a short one, whether it is pasted or inserted by a keyboard', async () => {
  const widget = await openCases();
  const inserts = [(text) => pasteHere(widget, text)];
  // Firefox's driver inserts a text with no event before it.
  if (!chromiumOnly.skip) inserts.push((text) => widget.page.keyboard.sendCharacter(text));
  for (const insert of inserts) {
    await widget.type('batch-input', '4\n');
    await insert(LONG);
    await holds(widget, `4\n${LONG}`);
    await widget.click('restore');
    await holds(widget, '4\n');
  }
});

test('a workbook gets one sentence, and the text stays', async () => {
  const widget = await openCases();
  await chooseFile(widget, 'PK\x03\x04\x14\0', 'Cases.XLSX');
  await widget.shows(/^That file is a workbook. Save the sheet as CSV/, 'error');
  await holds(widget, EXAMPLE);
});

test('the card copies and downloads its text as it came', async () => {
  const text = LONG.replaceAll('\n', '\r\n');
  const widget = await openCases({ batch: text });
  await widget.pressLabel('batch.download', {}, CARD);
  await assertDownloaded('cases.txt', text);
  await widget.pressLabel('batch.copy', {}, CARD);
  await widget.shows(/Copied the whole text/, CARD);
  assert.equal((await widget.clipboard('case-number')).replaceAll('\r', ''), LONG);
});

test('a slow file gives way to a later file, typing, the host, Clear and Remove', async () => {
  const widget = await openCases();
  const finishRead = await holdReads(widget);
  const laterFile = () => chooseFile(widget, '71', 'later.txt').then(() => finishRead('later.txt'));
  for (const [index, [before, change, left]] of [
    ['7', laterFile, '71'],
    ['7', () => widget.type('batch-input', '73'), '73'],
    ['7', () => set(widget, { batch: '75' }), '75'],
    ['', () => widget.press('Clear'), ''],
    [LONG, () => widget.press('Remove'), ''],
  ].entries()) {
    await set(widget, { batch: before });
    await chooseFile(widget, '70', `slow-${index}.txt`);
    await widget.shows(new RegExp(`Opening slow-${index}.txt`));
    await change();
    await finishRead(`slow-${index}.txt`);
    assert.equal(await widget.value('batch-input'), left);
    assert.doesNotMatch(await widget.text(), /Opening/);
  }
});

test('a file, in UTF-8 or UTF-16, reads like a paste, and drops into either field', async () => {
  const widget = await openCases();
  await chooseFile(widget, Buffer.from('\ufeff1\r\n10⁹\r\n', 'utf16le'));
  await widget.shows(/1000000000 YES$/, 'batch-output');
  await chooseFile(widget, `\ufeff${counting(10 ** 6).join('\n')}`);
  await widget.shows(/1,000,000 cases/);
  for (const [field, text] of Object.entries({ batch: '“71”', answers: 'NO' })) {
    await (await widget.find(`${field}-input`)).evaluate((target, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'dropped.txt'));
      target.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
    }, text);
    await holds(widget, text, field);
  }
  await widget.shows(/would accept/, 'check');
});

test('a file that is too large or unreadable is named as such, and the text stays', async () => {
  const widget = await openCases();
  await widget.page.evaluate(() => {
    FileReader.prototype.readAsText = function () {
      Object.defineProperty(this, 'error', { value: new DOMException('', 'NotReadableError') });
      this.dispatchEvent(new ProgressEvent('loadend'));
    };
  });
  await chooseFile(widget, '70');
  await widget.shows(/could not be read/, 'error');
  await widget.page.evaluate(() => {
    Object.defineProperty(File.prototype, 'size', { value: 2 ** 30 });
  });
  await chooseFile(widget, '70');
  await widget.shows(/more than 64 Mi/, 'error');
  await holds(widget, EXAMPLE);
});
