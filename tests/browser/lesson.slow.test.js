import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { JUDGES } from '../../web/solver/judges.js';
import { chromiumOnly, open, url, visit } from '../support/browser.js';
import { lessonProgram } from '../support/programs.js';
import { allDrawn, appearing, eventually, Widget } from '../support/widget.js';

const NAMES = ['recursion', 'table', 'even', 'parity', 'row'];
const PROGRAMS = {
  cpp: NAMES.map((name) => `${name}.cpp`),
  java: NAMES.map((name) => `${name[0].toUpperCase()}${name.slice(1)}.java`),
  python: NAMES.map((name) => `${name}.py`),
};

const sourceOf = (name) => readFileSync(lessonProgram(name), 'utf8');
const figure = ({ page }, n) => new Widget(page, `divisor-game[n="${n}"]`);

const unfold = (page) =>
  page.$$eval('details', (folds) => folds.map((fold) => fold.toggleAttribute('open', true)));

async function lesson(options) {
  const widget = await visit(`${url}lesson.html`, options);
  await allDrawn(widget.page);
  return widget;
}

test('every figure draws, with no error and from public attributes alone', async () => {
  const { page } = await lesson();
  const faulty = await page.$$eval('divisor-game', (figures) =>
    figures
      .filter((figure) => {
        const known = ['class', ...figure.constructor.observedAttributes];
        const isPublic = figure.getAttributeNames().every((name) => known.includes(name));
        const pieces = figure.hideAnswer ? ['guess'] : figure.show.split(' ');
        const drawn = pieces.some((piece) => figure.shadowRoot.querySelector(`[part~="${piece}"]`));
        return !isPublic || !drawn || figure.shadowRoot.querySelector('[part~="error"]');
      })
      .map(({ outerHTML }) => outerHTML),
  );
  assert.deepEqual(faulty, []);
});

test('a reader can do all that it asks, and nothing names the pattern before the proof', async () => {
  const start = await lesson();
  async function assertUnspoilt() {
    const text = await start.page.evaluate(() => {
      const before = new Range();
      before.setStart(document.body, 0);
      before.setEndBefore(document.getElementById('proof'));
      const figures = [...document.querySelectorAll('divisor-game')];
      const early = figures.filter((figure) => before.intersectsNode(figure));
      return [before, ...early.map(({ shadowRoot }) => shadowRoot.textContent)].join(' ');
    });
    assert.doesNotMatch(text, /\b(even|odd|parity)\b/i);
  }

  const game = figure(start, 10);
  for (const divisor of [5, 1, 1]) {
    await assertUnspoilt();
    await game.click(`[data-subtract="${divisor}"]`);
  }
  await game.winnerIs(1);

  const table = figure(start, 9);
  for (let n = 1; n <= 9; n++) {
    await table.click(`[part~="mark"][data-wins="${n % 2 === 0}"]`);
    await table.find(`[data-n="${n}"][data-wins]`);
  }
  await figure(start, 30).click('next');
  await start.keys('End');
  await figure(start, 30).find('[data-n="30"][data-wins]');
  await assertUnspoilt();

  await figure(start, 2025).click('[part~="guess"][data-player="2"]');
  await figure(start, 2025).winnerIs(2);
});

test('each program is shown, and copied, exactly as its file has it', async () => {
  const start = await lesson();
  const { page } = start;
  await unfold(page);
  for (const [language, names] of Object.entries(PROGRAMS)) {
    await page.click(`.languages [value="${language}"]`);
    const shown = await page.$$('.program:has(pre span):not([hidden])');
    assert.equal(shown.length, names.length);
    for (const [index, program] of shown.entries()) {
      await (await program.$('button')).click();
      await appearing(program, '::-p-text(Copied)');
      assert.equal(await figure(start, '10^9').clipboard('input'), sourceOf(names[index]));
    }
  }
});

test('without scripts, all the programs are there to read', chromiumOnly, async () => {
  const before = (page) => page.setJavaScriptEnabled(false);
  const { page } = await visit(`${url}lesson.html`, { before });
  await unfold(page);
  const shown = await page.$$eval('[data-language] pre:has(span)', (blocks) =>
    blocks.filter((pre) => pre.checkVisibility()).map((pre) => pre.textContent),
  );
  assert.deepEqual(shown.sort(), Object.values(PROGRAMS).flat().map(sourceOf).sort());
});

test('either choice of language sets both, and no code is wider than a phone', async () => {
  const { page } = await lesson({ width: 320 });
  await unfold(page);
  // A line that is too long would wrap, or run into the padding, and so go unnoticed.
  await page.addStyleTag({
    content: '[data-language] pre:has(span) { white-space: pre; overflow: auto }',
  });
  for (const language of Object.keys(PROGRAMS).reverse()) {
    await page.click(`[name="test-in"][value="${language}"]`);
    const chosen = await page.$$eval('.languages :checked', (all) => all.map(({ value }) => value));
    assert.deepEqual(chosen, [language, language]);
    const wide = await page.$$eval('html, pre', (all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
    );
    assert.deepEqual(wide, []);
  }
});

test('the table of judges has each judge, with its limit and its words', async () => {
  const { page } = await lesson();
  const rows = await page.$$eval('#judges tbody tr', (all) =>
    all.map((row) =>
      [...row.cells].map((cell) => cell.innerHTML.replace('<sup>', '^').replace(/<.*?>/g, '')),
    ),
  );
  assert.equal(rows.length, Object.keys(JUDGES).length);
  assert.deepEqual(rows[0], ['LeetCode leetcode', '1000', 'true', 'false']);
  assert.deepEqual(rows.at(-1), ['Ninja Fight ninja-fight', '10^9', '1', '2']);
});

test('its link opens Cases on 1 to 30, where a row is judged in any spelling', async () => {
  const { page } = await lesson();
  const link = await page.$eval('#check-row', ({ href }) => href);
  const cases = await visit(link, { width: 375, height: 667 });
  await cases.find('[part=answers-input]:focus');
  const { y, height } = await cases.box('answers-input');
  assert.ok(y >= 0 && y + height <= 667);
  assert.equal(await cases.text('check'), '');
  assert.equal(await cases.run((element) => element.firstNumber), 'auto');
  await cases.shows(/T = 30, then 30 cases/);
  const paste = (answer) =>
    cases.paste(
      '.fold-check textarea',
      Array.from({ length: 30 }, (_, i) => answer(i + 1)).join('\n'),
    );
  for (const words of [
    ['true', 'false'],
    ['True', 'False'],
    ['1', '0'],
  ]) {
    await paste((n) => words[n === 17 ? 0 : n % 2]);
    await cases.shows(/\b17\b/, 'check');
    await paste((n) => words[n % 2]);
    await cases.says('check.right', { count: 30 }, 'check');
  }
});

test('the reader fills the tables of other games, and meets 32 before the text names it', async () => {
  const { page } = await lesson();
  for (const [rules, first, row] of [
    ['one-to-three', 1, 'LWWWLWWWLWWW'],
    ['no-one', 1, 'LLLWLWLLLWLW'],
    ['no-one', 29, 'LWLLLW'],
  ]) {
    const table = new Widget(page, `[rules="${rules}"][n="${first + row.length - 1}"]`);
    for (const [index, letter] of [...row].entries()) {
      await table.click(`[part~="mark"][data-wins="${letter === 'W'}"]`);
      await table.find(`[data-n="${first + index}"][data-wins="${letter === 'W'}"]`);
    }
  }
  const before = await page.evaluate(() => {
    const range = new Range();
    range.setStart(document.body, 0);
    range.setEndBefore(document.getElementById('broken'));
    return `${range}`;
  });
  assert.doesNotMatch(before, /\b32\b/);
});

test(
  'on paper, the table that is run is full, and the exercises are blank',
  chromiumOnly,
  async () => {
    const { page } = await lesson();
    await page.emulateMediaType('print');
    const marked = await page.$$eval('[views="table"]', (tables) =>
      tables
        .filter((table) => table.checkVisibility())
        .map(({ shadowRoot }) => shadowRoot.querySelectorAll('[part~="cell"][data-wins]').length),
    );
    assert.deepEqual(marked, [0, 30, 0, 0, 0, 0, 28]);
  },
);

test('Table and Cases link to their sections, but an exercise does not', async () => {
  const links = ({ page }) =>
    page.$$eval('.onward a:not([hidden])', (all) => all.map(({ hash }) => hash));
  for (const [view, section] of [
    ['table', '#write-it'],
    ['batch', '#wrong-answer'],
  ]) {
    const widget = await open('');
    assert.deepEqual(await links(widget), []);
    await widget.tab(view);
    await eventually(async () => assert.deepEqual(await links(widget), [section]));
    await widget.page.click('.onward a:not([hidden])');
    await appearing(widget.page, section);
    await eventually(async () => {
      const top = await widget.page.$eval(section, (title) => title.getBoundingClientRect().top);
      assert.ok(Math.abs(top) < 50, `${section} is at ${top}`);
    });
  }
  assert.deepEqual(
    await links(await open('views=table&fill=reader&show=grid+caption+controls')),
    [],
  );
});

test('a link leads to its section, also in a browser with no scroll anchoring', async () => {
  const before = (page) =>
    page.evaluateOnNewDocument(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync('* { overflow-anchor: none }');
      document.adoptedStyleSheets = [sheet];
    });
  const { page } = await visit(`${url}lesson.html#write-it`, { before });
  const title = await appearing(page, '#write-it');
  await allDrawn(page);
  await eventually(async () => {
    const top = await title.evaluate((title) => title.getBoundingClientRect().top);
    assert.ok(Math.abs(top) < 50, `The title is at ${top}`);
  });
});

test('a reload keeps the place that was reached from such a link', async () => {
  const { page } = await visit(`${url}lesson.html#write-it`);
  await allDrawn(page);
  const top = () => page.$eval('#write-it', (title) => title.getBoundingClientRect().top);
  await eventually(async () => assert.ok(Math.abs(await top()) < 50));
  await page.evaluate(() => scrollBy(0, 400));
  await page.reload();
  await allDrawn(page);
  await eventually(async () => assert.ok((await top()) < -100));
});

test("the table's costs are those of the programs' loop", async () => {
  /** `moves` divides each number by every d from 2 up to its root. */
  function divisions(last) {
    let count = 0;
    for (let d = 2; d * d <= last; d++) count += last - d * d + 1;
    return count;
  }
  const words = new Intl.NumberFormat('en', {
    notation: 'compact',
    compactDisplay: 'long',
    maximumSignificantDigits: 2,
  });
  const { page } = await lesson();
  assert.deepEqual(
    await page.$$eval('#cost td:first-of-type', (cells) => cells.map((cell) => cell.textContent)),
    [1e3, 1e6, 1e9].map((last) => words.format(divisions(last))),
  );
});

test('the proof brackets every block but the one that is removed, and only from an odd number', async () => {
  const { page } = await lesson({ width: 320 });
  const brackets = (widget) =>
    widget.run(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('.block')]
        .map((block) => +(getComputedStyle(block, '::after').content !== 'none'))
        .join(''),
    );
  const row = (subtract) => new Widget(page, `#pairs [opening="${subtract}"]`);
  assert.equal(await brackets(row(1)), '101010101010100');
  assert.equal(await brackets(row(5)), '100');
  assert.equal(await brackets(row(3)), '10100');
  await row(3).shows(/15 = 5 blocks of 3; the pairs make 12/);
  await row(3).set({ n: 12 });
  assert.equal(await brackets(row(3)), '0000');
});

test("the command names a file in the reader's language, and Copied stays on one line", async () => {
  const { page } = await lesson({ width: 390 });
  await unfold(page);
  for (const [language, file] of [
    ['cpp', 'solution.cpp'],
    ['java', 'Solution.java'],
    ['python', 'solution.py'],
  ]) {
    await page.click(`[name="test-in"][value="${language}"]`);
    const text = await page.$$eval('.program:not([hidden]) pre', (all) =>
      all.map((pre) => pre.textContent).join(' '),
    );
    assert.deepEqual(text.match(/(?<=divisor-game.js test )\S+/g), [file]);
  }
  const lines = await page.$$eval('.program:not([hidden]) [role=status]', (all) =>
    all.map((status) => {
      status.textContent = 'Copied.';
      const range = new Range();
      range.selectNodeContents(status);
      return range.getClientRects().length;
    }),
  );
  assert.equal(Math.max(...lines), 1);
});

test('the folded answers are opened for printing, and closed again', async () => {
  const { page } = await lesson();
  const closedAfter = (type) =>
    page.evaluate((type) => {
      dispatchEvent(new Event(type));
      return document.querySelectorAll('details:not([open])').length;
    }, type);
  await page.click('summary');
  const closed = await closedAfter('nothing');
  assert.equal(await closedAfter('beforeprint'), 0);
  assert.equal(await closedAfter('afterprint'), closed);
});

test('the links under the title lead to its sections, and each solution has its cost', async () => {
  const { page } = await lesson();
  const missing = await page.$$eval('.sections a', (links) =>
    links.map(({ hash }) => !document.querySelector(hash)),
  );
  assert.deepEqual(missing, Array(6).fill(false));
  const costs = await page.$$eval('.program:not([hidden]) small', (all) =>
    all.map((each) => each.textContent),
  );
  assert.equal(costs.filter((cost) => /O\(.*time.*space/.test(cost)).length, 4);
});
