import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertDownloaded } from '../support/browser.js';
import {
  answersTo,
  chooseFile,
  counting,
  focusIsOn,
  holds,
  openCases,
  set,
} from '../support/cases.js';
import { game } from '../support/package.js';

const { generateCases } = game;

test("the check leads with the judge's verdict, and offers the first wrong case", async () => {
  const widget = await openCases();
  await widget.press('Check my answers');
  await widget.has('check', undefined, ['']);
  for (const [output, accepted, sentence] of [
    ['NO\nYES', true, /^A judge would accept this\. Every answer is right: 2 of 2\.$/],
    ['0\n1', false, /^A judge would reject this\..*2 of 2\..*YES \/ NO/],
    ['Case #1: NO\nCase #2: YES', false, /^A judge would reject this\..*2 of 2\. \w/],
    ['YES\nNO', false, /2 of 2 are wrong.*inverted.*case 1, N = 9: expected NO, got “YES”/],
  ]) {
    await widget.paste('answers-input', output);
    await widget.shows(sentence, 'check');
    await widget.has('check', 'data-accepted', [`${accepted}`]);
  }
  await widget.press('Watch 9');
  await widget.watches(9, { winner: 2, moves: 6 });
});

test('the verdict follows the format, and waits for cases that can be read', async () => {
  const widget = await openCases({ answers: '0\n1' });
  await widget.choose('1-0');
  await widget.shows(/would accept/, 'check');
  await set(widget, { batch: '7x' });
  await widget.shows(/waits for cases/, 'check');
});

test('the answers open their own file, and an empty one is checked too', async () => {
  const widget = await openCases();
  await widget.pressLabel('check.title');
  await chooseFile(widget, '', 'crashed.txt', 'answers');
  await widget.shows(/would reject.*got nothing/, 'check');
  await chooseFile(widget, 'NO\r\nYES\r\n', 'output.txt', 'answers');
  await widget.shows(/would accept/, 'check');
  await holds(widget, '2\n9\n2\n');
});

test('long answers are a card too, and the check stays open when they are removed', async () => {
  const cases = counting(1e5, 8);
  const widget = await openCases({ batch: cases.join('\n'), answers: 'NO' });
  await widget.paste('answers-input', answersTo(cases));
  await widget.shows(/would accept.*100,000 of 100,000/, 'check');
  await widget.pressLabel('batch.remove', {}, 'answers-input');
  await widget.has('check', undefined, ['']);
  await widget.click('restore');
  await holds(widget, answersTo(cases), 'answers');
});

test("Make a test gives the judges' sizes, to download, and keeps what it replaced", async () => {
  const widget = await openCases({ batch: '70 71', firstNumber: 'case' });
  await widget.press('Make a test');
  await widget.click('[data-count="1000"]');
  await holds(widget, `1000\n${counting(1000).join('\n')}\n`);
  await widget.shows(/T = 1,000, then 1,000 cases/);
  await focusIsOn(widget, '[part="batch-input"]');
  await widget.shows(/true \/ false \(LeetCode\)/, '#take-away option:checked');
  await widget.click('restore');
  await holds(widget, '70 71');
  for (const count of [5000, 100000]) {
    await widget.click(`[data-count="${count}"]`);
    await widget.shows(new RegExp(`then ${count / 1000},000 cases`));
    await widget.pressLabel('batch.download', {}, 'batch-input');
    await assertDownloaded('cases.txt', generateCases({ count, max: 10 ** 9 }));
  }
});

test('with the answers hidden, only a guess earns the right one', async () => {
  const widget = await openCases({ hideAnswer: true, answers: 'NO' });
  assert.doesNotMatch(await widget.text('check'), /expected/);
  await set(widget, { answers: 'NO\nNO' });
  await widget.shows(/N = 2: expected YES/, 'check');
});

test('on a phone, the verdict on a long output stands above its card', async () => {
  const cases = counting(400, 7);
  const texts = { batch: cases.join('\n'), answers: answersTo(cases) };
  const widget = await openCases(texts, { width: 375 });
  await widget.shows(/would accept/, 'check');
  assert.ok((await widget.box('check')).y < (await widget.box('answers-input')).y);
});

test('a small mistake is explained and opens its cell, and missing answers are not wrong', async () => {
  const widget = await openCases({ batch: 'n\n2\n3\n4', format: 'Ja/Nein', answers: 'Ja' });
  await widget.shows(/stops there/, 'check');
  assert.doesNotMatch(await widget.text('check'), /wrong/);
  await set(widget, { answers: 'Ja Ja Ja', hideAnswer: true });
  assert.doesNotMatch(await widget.text('check'), /only move/);
  await widget.pressLabel('batch.reveal');
  await widget.shows(/3 is a loss: its only move leaves 2, a win/, 'check');
  await widget.shows(/The smallest N that is wrong is 3\./, 'check');
  await widget.press('See 3 in the table');
  await widget.says('table.loses', { n: 3 }, 'caption');
});
