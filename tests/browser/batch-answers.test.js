import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertDownloaded, chromiumOnly, SCRIPT } from '../support/browser.js';
import { answersTo, counting, openCases, rowsAre, set } from '../support/cases.js';

const PAGE =
  'A game\nTwo players take turns.\n\nSample Input\n2\n9\n10^9\nSample Output\nNO\nYES\n';

async function jump(widget, unit, number) {
  await widget.type(`${unit}-number`, number);
  await widget.keys('Enter');
}

test('it says how it read the text, and switches reading and format', async () => {
  const widget = await openCases();
  await widget.shows(/T = 2, then 2 cases/);
  await widget.choose('case');
  await widget.choose('1-0');
  await widget.shows(/3 cases, no count T/);
  await rowsAre(widget, ['1 | 2 | 1', '2 | 9 | 0', '3 | 2 | 1']);
  await widget.click('tr:nth-child(2) button');
  await widget.watches(9, { winner: 2, moves: 6 });
});

test('each answer stands beside its line, and the skipped lines open to their roles', async () => {
  const widget = await openCases({ batch: PAGE });
  await rowsAre(widget, ['1 | 6 | 9 | NO', '2 | 7 | 10^9 1000000000 | YES']);
  await widget.press('Skipped 7 lines');
  const skipped = [
    '1 | A game | prose',
    '2 | Two players take turns. | prose',
    '3 |  | blank',
    '4 | Sample Input | heading',
    '8 | Sample Output | heading',
    '9 | NO | sample output',
    '10 | YES | sample output',
  ];
  await rowsAre(widget, skipped, 'skipped');
  await set(widget, { batch: `7${'\n'.repeat(16)}8${'\n'.repeat(8)}9` });
  await widget.click('details [aria-label="Next page"]');
  await rowsAre(widget, ['23 |  | blank', '24 |  | blank'], 'skipped');
});

test('a line is quoted as text, once', async () => {
  const widget = await openCases({ batch: 'name,n\n<b>A</b>,4' });
  await rowsAre(widget, ['1 | <b>A</b>,4 4 | YES']);
  await set(widget, { batch: '[4, 5]' });
  await rowsAre(widget, ['1 | 1 | [4, 5] 4 | YES', '2 | 1 | 5 | NO']);
});

test('the reader jumps to a case or a line, and hears of one that is not there', async () => {
  const widget = await openCases({ batch: `100000\n${counting(1e5, 8).join('\n\n')}` });
  for (const [unit, number, sentence, row] of [
    ['case', '50,000', /Case 50,000 is on line 100,000/, '50,000 100,000 50007 NO'],
    ['line', '24', /Case 12 is on line 24/, '12 24 19 NO'],
    ['line', '45', /on line 45 \(blank\)\. Case 23 is on line 46/, '23 46 30 YES'],
    ['case', '100000', /Case 100,000 is/, '100,000 200,000 100007 NO'],
    ['case', '100001', /Enter a case from 1 to 100,000/],
    ['line', 'x', /Enter a line from 1 to 200,000/],
  ]) {
    await jump(widget, unit, number);
    await widget.shows(sentence);
    await widget.has('tr[aria-current]', undefined, row ? [row] : []);
  }
});

test('the page of cases outlasts a look at a trace, but not a new text', async () => {
  const widget = await openCases({ batch: counting(30).join('\n') });
  await widget.click('[aria-label="Next page"]');
  await widget.click('[part="batch-output"] button');
  await widget.click('[data-view="batch"]');
  await widget.shows(/^11 11 NO/, 'batch-output');
  await set(widget, { batch: counting(31).join('\n') });
  await widget.shows(/^1 1 NO/, 'batch-output');
});

test('a million pasted lines are read after a sign of progress, and all can be taken away', async () => {
  const cases = counting(10 ** 6);
  const widget = await openCases();
  await widget.run(({ shadowRoot }) => {
    new MutationObserver(() => {
      window.sawProgress ||= Boolean(shadowRoot.querySelector('progress'));
    }).observe(shadowRoot, { childList: true, subtree: true });
  });
  await widget.paste('batch-input', `${cases.length}\n${cases.join('\n')}\n`);
  await widget.shows(/1,000,001 lines.*T = 1,000,000, then 1,000,000 cases/);
  assert.ok(await widget.page.evaluate(() => window.sawProgress));
  assert.equal((await widget.all('tbody tr')).length, 10);
  await widget.click('#take-away ::-p-text(Copy)');
  await widget.shows(/Copied every answer/);
  assert.ok((await widget.clipboard('case-number')) === answersTo(cases));
  await widget.click('#take-away ::-p-text(Download)');
  await assertDownloaded('answers.txt', answersTo(cases));
  await widget.choose('1-2');
  assert.doesNotMatch(await widget.text(), /Copied/);
});

test("a download's address still works after the click, as Safari needs", async () => {
  const widget = await openCases();
  await widget.page.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      window.address = this.href;
    };
  });
  await widget.press('Download');
  const text = await widget.page.evaluate(async () => (await fetch(window.address)).text());
  assert.equal(text, 'NO\nYES\n');
});

test('hidden answers are nowhere, until the reader asks', async () => {
  const widget = await openCases({ batch: PAGE, hideAnswer: true, answers: 'x\nx' });
  const shown = async () => (await widget.text()).replace(/YES \/ NO/g, '');
  assert.doesNotMatch(await shown(), /YES|NO|Copy|expected/);
  await set(widget, { answers: '\n' });
  assert.doesNotMatch(await shown(), /YES|NO|expected/);
  await widget.press('Show the answers');
  await rowsAre(widget, ['1 | 6 | 9 | NO', '2 | 7 | 10^9 1000000000 | YES']);
  await set(widget, { batch: '8' });
  await rowsAre(widget, ['1 | 8 | ?']);
});

test(
  'print has the first 1,000 answers, the number of the rest, and no control',
  chromiumOnly,
  async () => {
    const widget = await openCases({ batch: counting(2500, 8).join('\n') });
    const visible = (selector) =>
      widget.run(
        ({ shadowRoot }, selector) =>
          [...shadowRoot.querySelectorAll(selector)].flatMap((node) =>
            node.checkVisibility() ? node.textContent.split('\n') : [],
          ),
        selector,
      );
    assert.deepEqual(await visible('.printed'), []);
    await widget.page.emulateMediaType('print');
    const rows = await visible('.printed');
    assert.deepEqual(
      [rows.length, rows[0], rows[999]],
      [1000, '    1)     8  YES', '1,000)  1007  NO'],
    );
    assert.deepEqual(await visible('.printed + p'), ['1,500 more answers are not printed.']);
    assert.deepEqual(await visible('button, input, select, summary'), []);
  },
);

test('every outcome is announced by a region that was there before it', async () => {
  const widget = await openCases({ batch: '' });
  const region = await widget.find('.results > [aria-live]');
  for (const [batch, outcome] of [
    ['7', /1 case/],
    ['7x', /1 problem/],
    ['', /There are no cases/],
    ['7 8', /2 cases/],
  ]) {
    await set(widget, { batch });
    assert.match(await region.evaluate((node) => node.isConnected && node.textContent), outcome);
  }
});

test('at 320 px, a 20-digit N is on one line, and data keeps its direction and its words', async () => {
  const widget = await openCases(
    { batch: '2^64-1', format: 'alice-bob', dir: 'rtl' },
    // The margins of our own page.
    { width: 320, head: `${SCRIPT}<style>body { margin: 1rem }</style>` },
  );
  const facts = await widget.run(({ shadowRoot }) => {
    const [source, n, answer] = shadowRoot.querySelectorAll('tbody :is(code, button, td > span)');
    const digits = new Range();
    digits.selectNodeContents(n);
    return {
      lines: new Set([...digits.getClientRects()].map(({ top }) => top)).size,
      overflow: document.documentElement.scrollWidth > 320,
      data: [source, n, answer].map((node) => [node.translate, getComputedStyle(node).direction]),
    };
  });
  assert.deepEqual(facts, { lines: 1, overflow: false, data: Array(3).fill([false, 'ltr']) });
});

test('on a touch screen, every target is big enough for a thumb', chromiumOnly, async () => {
  const widget = await openCases({ answers: 'NO' });
  await widget.page.setViewport({ width: 320, height: 640, hasTouch: true });
  for (const batch of [counting(400).join('\n'), `${'7\n'.repeat(400)}7x`, '7x']) {
    await widget.run((element) => Object.assign(element, { view: 'batch', answers: 'NO' }));
    await set(widget, { batch });
    const small = await widget.run(({ shadowRoot }) =>
      [
        ...shadowRoot.querySelectorAll(
          '.cases :is(button, .button, select, summary, input:not([type=file]))',
        ),
      ]
        .filter((node) => node.checkVisibility() && node.offsetHeight < 44)
        .map((node) => node.outerHTML),
    );
    assert.deepEqual(small, []);
  }
});
