// Hosts in other languages: right-to-left ones, and page translators.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host } from '../support/browser.js';
import { STATES } from '../support/states.js';

/** Where on screen each of these stretches of a part's text starts. */
async function leftEdges(widget, name, ...stretches) {
  return (await widget.find(name)).evaluate((part, stretches) => {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    return stretches.map((stretch) => {
      const node = nodes.find(({ data }) => data.includes(stretch));
      const range = new Range();
      range.setStart(node, node.data.indexOf(stretch));
      range.setEnd(node, node.data.indexOf(stretch) + stretch.length);
      return range.getBoundingClientRect().left;
    });
  }, stretches);
}

async function assertLeftToRight(widget, name, ...stretches) {
  const edges = await leftEdges(widget, name, ...stretches);
  const rising = [...edges].sort((a, b) => a - b);
  assert.deepEqual(edges, rising, stretches.join());
}

const unitOfLength = async (widget) =>
  (await widget.label('single.moves', { count: 7 })).match(/[a-z]+/)[0];

test('English runs left to right on a right-to-left page, and so do its keys', async () => {
  const widget = await host('<div dir="rtl"><divisor-game></divisor-game></div>');
  await widget.openMore();
  await assertLeftToRight(widget, '.facts > :nth-child(2) dd', '7', await unitOfLength(widget));
  await widget.set({ view: 'trace', step: 2, players: 'דנה, רון' });
  const [word] = (await widget.label('turn.to-odd')).match(/[a-z]{4,}/);
  await assertLeftToRight(widget, 'caption', 'דנה', word, '8', '7');
  await widget.tab('trace');
  await widget.keys('ArrowRight');
  const before = await widget.box('[data-view=trace]');
  const now = await widget.box(':focus');
  assert.ok(now.x > before.x);
});

test('right-to-left labels turn the widget round, but not its numbers or its English', async () => {
  const widget = await host('<divisor-game></divisor-game>');
  await widget.set({ labels: { verdict: '{player} מנצח', 'not-a-number': '{text} אינו מספר' } });
  await assertLeftToRight(widget, 'verdict', 'מנצח', await widget.label('player.1'));
  await widget.openMore();
  await assertLeftToRight(widget, '.facts > :nth-child(2) dd', '7', await unitOfLength(widget));
  await assertLeftToRight(widget, '.facts dd', '12', '3', '9');
  await widget.tab('single');
  await widget.keys('ArrowLeft', 'ArrowLeft');
  await widget.has('[aria-selected=true]', 'data-view', ['trace']);
  await assertLeftToRight(widget, 'lanes', '12', '9', '8');
  await widget.type('input', '3*4');
  await assertLeftToRight(widget, 'error', 'מספר', '3', '4');
});

test('after a page translator has replaced the text nodes, nothing goes stale', async () => {
  const widget = await host('<divisor-game></divisor-game>');
  for (const state of STATES) {
    const [translated, fresh] = await widget.run(async (element, state) => {
      const walker = document.createTreeWalker(element.shadowRoot, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes.filter(({ data }) => data.trim())) {
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
      }
      const twin = document.body.appendChild(document.createElement('divisor-game'));
      const texts = [];
      for (const each of [element, twin]) {
        for (const key of Object.keys(each.constructor.settings)) each[key] = state[key];
        await each.updateComplete;
        texts.push(each.shadowRoot.textContent);
      }
      twin.remove();
      return texts;
    }, state);
    assert.equal(translated, fresh, JSON.stringify(state));
  }
});

test('text that has not changed keeps its translation', async () => {
  const widget = await host('<divisor-game></divisor-game>');
  await (await widget.find('tab')).evaluate(
    (tab, english) => {
      [...tab.childNodes].find(({ data }) => data === english).replaceWith('Lösen');
    },
    await widget.label('view.single'),
  );
  await widget.type('input', '9');
  await widget.winnerIs(2);
  await widget.shows(/^Lösen/);
});
