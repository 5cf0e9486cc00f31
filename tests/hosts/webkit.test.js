// The main paths in Safari's engine, and what it alone got wrong.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { GifReader } from 'omggif';
import { scratchFolder } from '../support/scratch.js';
import { hostPage, site, url } from '../support/site.js';
import { launchWebKit } from '../support/webkit.js';
import { allDrawn, appearing, eventually, openDialog, Widget } from '../support/widget.js';

describe('WebKit', { skip: process.platform !== 'linux' && 'Its driver is for Linux.' }, () => {
  const home = scratchFolder();
  let page;
  before(async () => {
    page = await launchWebKit(home);
  });
  after(() => page.close());

  async function visit(address) {
    // The tests share one tab, which would keep the cases of the test before.
    await page.goto(hostPage('', ''));
    await page.evaluate(() => sessionStorage.clear());
    await page.goto(address);
    return new Widget(page);
  }
  const open = (fragment) => visit(`${url}index.html#${fragment}`);
  const downloaded = (name, text) =>
    eventually(() => assert.ok(readFileSync(join(home, name), 'utf8') === text, name));
  const styleOf = async (node, property) =>
    (await node).evaluate((node, name) => getComputedStyle(node).getPropertyValue(name), property);

  test('a number is solved as it is typed, and a bad one is refused', async () => {
    const widget = await open('');
    await widget.type('input', '2^64-1');
    await widget.winnerIs(2);
    await widget.type('input', '12x');
    await widget.shows(/“12x”/, 'error');
  });

  test('a pasted batch is answered and checked, and its answers are downloaded', async () => {
    const widget = await open('view=batch&answers=YES+NO+NO');
    await widget.paste('batch-input', '3\n10\n7\n8\n');
    await widget.has('check', 'data-accepted', ['false']);
    await widget.pressLabel('batch.download');
    await downloaded('answers.txt', 'YES\nNO\nYES\n');
  });

  test('a long text is still there after a visit to the lesson', async () => {
    const widget = await open('view=batch');
    await widget.paste('batch-input', '12345\n'.repeat(5000));
    await widget.shows(/5,000 cases/);
    await page.goto(`${url}lesson.html`);
    await page.goto(`${url}index.html#view=batch`);
    await widget.shows(/5,000 cases/);
  });

  test('a trace steps by button and by key, and plays to its end', async () => {
    const widget = await open('n=6&view=trace');
    await widget.click('next');
    await widget.keys('ArrowRight');
    await widget.stepIs(2);
    await widget.click('play-pause');
    await widget.stepIs(3);
  });

  test('a trace is saved as a GIF, with something new in each frame', async () => {
    await open('n=4&view=trace');
    await openDialog(page, '#embed');
    await page.click('#ways [value="image"]');
    await (await appearing(page, '#save-gif:enabled')).click();
    const file = () => readdirSync(home).find((name) => name.endsWith('.gif'));
    const gif = await eventually(() => new GifReader(readFileSync(join(home, file()))));
    assert.equal(gif.numFrames(), 4);
    for (let frame = 0; frame < 4; frame++) {
      const pixels = new Uint8Array(4 * gif.width * gif.height);
      gif.decodeAndBlitFrameRGBA(frame, pixels);
      assert.ok(new Set(new Uint32Array(pixels.buffer)).size > 10, `Frame ${frame}`);
    }
  });

  test('a game is played and won', async () => {
    const widget = await open('n=6&view=play');
    await widget.click('[data-subtract="3"]');
    await widget.click('[data-subtract="1"]');
    await widget.winnerIs(1);
  });

  test('a reader fills a cell of the table, and guesses a winner', async () => {
    const table = await open('n=6&view=table&fill=reader');
    await table.click('[part~="mark"][data-wins="false"]');
    await table.has('[part="cell"][data-n="1"]', 'data-wins', ['false']);
    const guess = await open('n=9&hide-answer');
    await guess.click('guess');
    await guess.winnerIs(2);
  });

  test('Back returns to the view before, and an edited link is followed', async () => {
    const widget = await open('n=16&view=trace&step=3');
    await widget.click('[data-view="table"]');
    await widget.find('cell');
    await page.evaluate(() => history.back());
    await widget.stepIs(3);
    await page.goto(`${url}index.html#n=9`);
    await widget.winnerIs(2);
  });

  test('Embed gives a snippet that one click selects, and the script', async () => {
    await open('view=trace&step=2');
    await openDialog(page, '#embed');
    await page.click('#snippet');
    const snippet = await page.evaluate(() => `${getSelection()}`);
    await page.click('#download-script');
    await downloaded('divisor-game.js', readFileSync(join(site, 'divisor-game.js'), 'utf8'));
    await (await visit(hostPage(snippet, ''))).stepIs(2);
  });

  test("the lesson's figures draw, and its programs are copied", async () => {
    await visit(`${url}lesson.html`);
    await new Widget(page, 'divisor-game[n="14"]').find('choices');
    await allDrawn(page);
    await page.click('.program button');
    await appearing(page, '.program [role="status"]::-p-text(Copied)');
  });

  test("a download's address outlives the click, since Safari fetches it later", async () => {
    const widget = await open('view=batch');
    await page.evaluate(() => {
      HTMLAnchorElement.prototype.click = function () {
        window.address = this.href;
      };
    });
    await widget.pressLabel('batch.download');
    assert.equal(
      await page.evaluate(async () => (await fetch(window.address)).text()),
      'NO\nYES\n',
    );
  });

  test('a button that looks like a link is underlined', async () => {
    const widget = await open('hide-answer');
    assert.equal(await styleOf(widget.find('button.link'), 'text-decoration-line'), 'underline');
  });

  test('a select takes the colours of a dark host that sets no color-scheme', async () => {
    const style = '<style>html { background: #111; color: #eee }</style>';
    const widget = await visit(hostPage(`${style}<divisor-game views="play"></divisor-game>`));
    const properties = ['appearance', 'background-color', 'color'];
    const styles = properties.map((name) => styleOf(widget.find(':is(select)'), name));
    // With any other appearance, WebKit paints its own white box behind the text.
    assert.deepEqual(await Promise.all(styles), ['none', 'rgba(0, 0, 0, 0)', 'rgb(238, 238, 238)']);
  });
});
