// Addresses and frames that others are to open.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { test } from 'node:test';
import { isLocal } from '../../web/page/local-address.js';
import { chromiumOnly, fileUrl, host, open, site, url, visit } from '../support/browser.js';
import { embedBy, take, textOf } from '../support/embed.js';
import { appearing, eventually, openDialog, Widget } from '../support/widget.js';

const PUBLISHED = 'https://teacher.example/course/divisor-game/';
const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };

/** Plays a static host that has dist/ in a folder, and nothing else. No request leaves the browser. */
async function published(page) {
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    const [address] = request.url().split('#');
    if (address.startsWith('data:')) return request.continue();
    if (!address.startsWith(PUBLISHED)) return request.abort();
    const file = address.slice(PUBLISHED.length) || 'index.html';
    request.respond({ contentType: TYPES[extname(file)], body: readFileSync(join(site, file)) });
  });
}

/** How many warnings are in sight after Copy link, by a frame, by Markdown and by an exercise. */
async function warningsOn(widget) {
  const { page } = widget;
  const counts = [];
  const count = async () =>
    counts.push(
      await page.$$eval('.local a', (all) => all.filter((a) => a.checkVisibility()).length),
    );
  await page.click('#copy-link');
  await appearing(page, '#link-status:not(:empty)');
  await count();
  await widget.tab('trace');
  await embedBy(widget, 'frame');
  await count();
  await take(widget, 'image');
  await count();
  await page.click('#close');
  await openDialog(page, '#make-exercise');
  await count();
  return counts;
}

test('an address is local if it names this computer or a private network', () => {
  const local =
    'localhost:80 a.localhost 127.0.0.2 0.0.0.0 [::1] 10.1.2.3 172.31.0.1 192.168.1.5 laptop pc.local [fd00::1]';
  const open =
    'me.github.io localhost.example.org 10.example.org 172.32.0.1 100.1.1.1 [2001:db8::1]';
  for (const name of local.split(' ')) assert.ok(isLocal(new URL(`http://${name}/`)), name);
  assert.ok(isLocal(new URL('file://files.example.org/share/index.html')));
  for (const name of open.split(' ')) assert.ok(!isLocal(new URL(`http://${name}/`)), name);
});

test('wherever a local address is given out, the page says so, and links to the recipe', async () => {
  for (const folder of [fileUrl, url]) {
    const widget = await visit(`${folder}index.html`);
    assert.deepEqual(await warningsOn(widget), [1, 1, 1, 1]);
    const recipe = await visit(await widget.page.$eval('.local a', ({ href }) => href));
    assert.match(await textOf(recipe, 'main'), /GitHub Pages/);
  }
});

test(
  'published in a folder, it gives addresses in that folder, and they work',
  chromiumOnly,
  async () => {
    const widget = await visit(`${PUBLISHED}#n=9`, { before: published });
    assert.deepEqual(await warningsOn(widget), [0, 0, 0, 0]);
    const addresses = [
      (await textOf(widget, '#frame')).match(/src="(.*?)"/)[1].replaceAll('&#38;', '&'),
      (await textOf(widget, '#markdown')).match(/\(([^(]*)\)$/)[1],
      await textOf(widget, '#exercise-link'),
    ];
    for (const address of addresses) {
      assert.ok(address.startsWith(PUBLISHED), address);
      await (await visit(address, { before: published })).shows(/[Ff]rom 9/);
    }
  },
);

/** Pastes a frame into a page with no script, and checks that it fits after each of the actions. */
async function assertFits(snippet, actions) {
  for (const width of [320, 328, 560, 1200]) {
    const { page } = await host(snippet, { head: '', width, height: 1200 });
    assert.match(await page.$eval('iframe', ({ title }) => title), /^The divisor game from \d+$/);
    const widget = new Widget(await (await page.$('iframe')).contentFrame());
    await widget.find('#panel');
    for (const act of [() => {}, ...actions]) {
      await act(widget);
      await widget.set({});
      const spare = await widget.page.evaluate(() => innerHeight - document.body.offsetHeight);
      assert.ok(spare >= 0, `${-spare} px too short at ${width} px`);
    }
  }
}

test('a frame is tall enough for every tab, at any width', async () => {
  const widget = await open('n=720&view=trace');
  await openDialog(widget.page, '#embed');
  await widget.page.click('#keep-tabs');
  const tabs = ['single', 'batch', 'play', 'table'].map((view) => (frame) => frame.tab(view));
  await assertFits(await take(widget, 'frame'), tabs);
});

for (const [task, ...answers] of [
  ['winner', '[part~="guess"][data-player="2"]'],
  ['move', '[data-subtract="2"]', '[data-subtract="1"]'],
  ['cell', '[part~="mark"][data-wins="true"]', '[part~="mark"][data-wins="false"]'],
]) {
  test(`a frame is tall enough for a "${task}" exercise, also after a mistake`, async () => {
    const widget = await open('n=6');
    await openDialog(widget.page, '#make-exercise');
    await widget.page.click(`#tasks [value="${task}"]`);
    await widget.page.click('#embed-exercise');
    await assertFits(
      await take(widget, 'frame'),
      answers.map((answer) => (frame) => frame.click(answer)),
    );
  });
}

test('a frame is tall enough for a game from 24, unplayed and with its list of moves', async () => {
  const widget = await open(
    'n=24&views=play&show=input+verdict+caption+blocks+controls+grades+hint+steps',
  );
  const snippet = await embedBy(widget, 'frame');
  assert.match(snippet, / data-external="1"/);
  await assertFits(snippet, [(frame) => frame.set({ moves: Array(23).fill(1) })]);
});

test('a frame has the colours that were chosen', async () => {
  const widget = await open('');
  await embedBy(widget, 'frame');
  await widget.page.click('#dark');
  await eventually(async () => assert.match(await textOf(widget, '#frame'), /theme=dark/));
});
