// The examples of docs/ that need no site generator.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host } from '../support/browser.js';
import { docText, examplesIn } from '../support/docs.js';

const example = (heading, language = 'html') => examplesIn('embedding', language, heading);

test('plain HTML', async () => {
  const [twoLines, graded] = example('Plain HTML');
  await (await host(twoLines, { head: '' })).shows(
    /^Watch ?Play.*From 12, Player 1 wins in 7 moves/,
  );
  await (await host(graded)).shows(/Bob wins in 6 moves ?2 moves fall short/);
});

test('styles', async () => {
  const verdict = await (await host(example('Styles')[0])).find('verdict');
  const styles = await verdict.evaluate((node) => [
    getComputedStyle(node).fontStyle,
    getComputedStyle(node, '::before').backgroundColor,
  ]);
  assert.deepEqual(styles, ['italic', 'rgb(0, 128, 128)']);
});

test('labels', async () => {
  await (await host(example('Labels')[0])).shows(/Player 2 takes the game.*6 turns.*Options \(2\)/);
});

test('the tag for Docusaurus', async () => {
  await (await host(examplesIn('hosts', 'mdx')[0])).stepIs(0);
});

test('the five figures', async () => {
  const tags = docText('embedding', 'Five figures').match(/<divisor-game.*?<\/divisor-game>/g);
  assert.equal(tags.length, 5);
  for (const tag of tags) {
    const widget = await host(tag);
    for (const piece of tag.match(/show="(.*?)"/)[1].split(' ')) await widget.find(piece);
    await widget.has('error', 'part', []);
  }
});
