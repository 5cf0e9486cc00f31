import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertDownloaded, fileUrl, host, open, site, visit } from '../support/browser.js';
import { appearing, eventually, Widget } from '../support/widget.js';

// Links that people may have saved. Add to these, and never change one.
const SAVED_LINKS = {
  'n=12&view=trace&step=3': /3 \/ 7.*took 1 from 8/,
  'n=12&view=trace&step=3&hide-answer': /Guess first: who wins from 12/,
  'n=10%5E9%2B7': /1,000,000,007 is odd/,
  'n=10^9+7&players=Ninja+1,Ninja%202': /Ninja 2 wins/,
  'n=9&view=trace&opening=3%201&strategy=subtract-one': /in 6 moves.*first 2 moves are given/,
  'n=9&views=play%20table&opening=3&opponent=person':
    /^Play ?Table.*Player 2 to move. Take a divisor from 6/,
  'n=12&view=batch&batch=1%0A7&answers=2%202&format=1-2&first-number=case':
    /2 cases.*Every answer is right/,
  'n=6&view=play&moves=3%201%201': /You won/,
  'n=2&view=trace&autoplay': /1 \/ 1/,
};

test('saved links open as they were made', async () => {
  for (const [fragment, pattern] of Object.entries(SAVED_LINKS)) {
    await (await open(fragment)).shows(pattern);
  }
});

test('a reload restores the state, and so does the copied link', async () => {
  const widget = await open();
  await widget.type('input', '10^2+8');
  await widget.press('Batch');
  await widget.paste('batch-input', '# a&b=c%\n7');
  await widget.press('Play');
  await widget.click('[data-subtract="27"]');
  await widget.press('Trace');
  await widget.click('next');
  const shown = await widget.text();
  await widget.page.reload();
  assert.equal(await widget.text(), shown);

  await widget.page.click('#copy-link');
  await appearing(widget.page, '::-p-text(Copied)');
  const copy = await visit(await widget.clipboard('input'));
  assert.equal(await copy.text(), shown);
  assert.equal(await copy.run(({ batch }) => batch), '# a&b=c%\n7');
});

test('editing the fragment changes the page', async () => {
  const widget = await open('n=12&view=trace&step=3&opening=1');
  await widget.page.evaluate(() => {
    location.hash = 'n=16&view=trace&step=3';
  });
  await widget.shows(/3 \/ 9/, '.scrubber');
});

test('a damaged link gives a message, and a page that works', async () => {
  for (const fragment of ['n=%E0%A4%A', 'nonsense', 'n=7&n=8', 'hide-answer=no']) {
    const widget = await open(fragment);
    assert.match(await widget.page.$eval('#notice', (notice) => notice.textContent), /damaged/);
    await widget.find('verdict');
  }
  for (const [fragment, pattern] of [
    ['n=1x', /“1x”/],
    ['view=tra', /“tra” is not valid for view/],
    ['step=-1', /“-1”/],
    ['step=x', /“x”/],
  ]) {
    await (await open(fragment)).shows(pattern, 'error');
  }
});

test('a text too long for a link is left out, and the link says so', async () => {
  const widget = await open('view=batch');
  await widget.paste('batch-input', '123456789\n'.repeat(5000));
  await widget.shows(/5000 cases/);
  await widget.page.reload();
  assert.match(await widget.page.$eval('#notice', (notice) => notice.textContent), /too long/);
  assert.equal(await widget.value('batch-input'), '');
});

test('Embed gives a snippet for what is on screen, and the script', async () => {
  const players = '"><i>A, B&amp;';
  const widget = await visit(
    `${fileUrl}index.html#n=15&view=trace&step=2&players=${encodeURIComponent(players)}`,
  );
  const shown = await widget.text();
  await widget.page.click('#embed');
  const snippet = await widget.page.$eval('#snippet', (pre) => pre.textContent);
  await widget.page.click('#download-script');
  await assertDownloaded('divisor-game.js', readFileSync(join(site, 'divisor-game.js'), 'utf8'));
  assert.equal(await (await host(snippet, { head: '' })).text(), shown);
});

test('embed.html fits its frame, and posts its height', async () => {
  const listener = '<script>onmessage = ({ data }) => (window.posted = data)</script>';
  const { page } = await host(
    '<iframe src="embed.html#n=2^64-1&view=trace" width="320" height="300"></iframe>',
    { head: listener },
  );
  const frame = await (await page.$('iframe')).contentFrame();
  await new Widget(frame).winnerIs(2);
  const [overflow, height] = await frame.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - clientWidth, scrollHeight];
  });
  assert.equal(overflow, 0);
  await eventually(async () => {
    const posted = await page.evaluate(() => window.posted);
    assert.ok(posted.type === 'divisor-game-height' && Math.abs(posted.height - height) <= 1);
  });
});
