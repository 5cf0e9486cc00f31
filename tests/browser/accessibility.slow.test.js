import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { host } from '../support/browser.js';
import { STATES } from '../support/states.js';

async function violationsIn(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { shadowRoot } = document.querySelector('divisor-game');
    for (const details of shadowRoot.querySelectorAll('details')) details.open = true;
    const { violations } = await window.axe.run();
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}

for (const [scheme, color, background] of [
  ['light', '#222', '#fff'],
  ['dark', '#ddd', '#1e2129'],
]) {
  test(`axe finds nothing in any view on a ${scheme} host`, async () => {
    const style = `<style>html { color-scheme: ${scheme}; color: ${color}; background: ${background} }</style>`;
    const { page } = await host(`${style}<main><h1>A host</h1><div></div></main>`);
    for (const state of STATES) {
      await page.$eval(
        'div',
        (div, state) => {
          div.replaceChildren(Object.assign(document.createElement('divisor-game'), state));
          return div.firstChild.updateComplete;
        },
        state,
      );
      assert.deepEqual(await violationsIn(page), [], JSON.stringify(state));
    }
  });
}

test('a game can be reached and won by keyboard alone, and its moves are announced', async () => {
  const widget = await host('<divisor-game n="2"></divisor-game>');
  await widget.tabTo('tab');
  await widget.keys('ArrowLeft', 'ArrowLeft');
  await widget.tabTo('move');
  await widget.keys('Enter');
  const live = '[aria-live="polite"]';
  const move = { player: 'you', from: 2, subtract: 1, to: 1 };
  await widget.says('step.end', { player: 'you' }, live);
  await widget.says('play.move', move, live);
  await widget.tabTo('.chooser button:not(.primary)');
  await widget.keys('Enter');
  await widget.says('trace.replayed', { player: 'you', count: 1 }, live);
  await widget.says('step.to-odd', move, live);
});

test("the picture's content is there as text", async () => {
  const widget = await host('<divisor-game view="trace" step="1"></divisor-game>');
  await widget.shows(/9 = \d blocks of \d/, '.blocks figcaption');
  await widget.has('[role="img"]:not([part=choice])', 'aria-label', [
    'The last positions, in two lanes. Even: 12 (W). Odd: 9 (L).',
    'The position falls from 12 to 1 in 7 moves.',
  ]);
  await widget.set({ view: 'table', n: 4, step: 3, show: 'grid' });
  await widget.has('grid', 'aria-label', [
    await widget.label('table.description', { cells: 4, wins: '2', losses: '1, 3' }),
  ]);
  await widget.set({ view: 'single', show: 'choices' });
  await widget.has('choice', 'aria-label', ['4 − 1 = 3 (L), good', '4 − 2 = 2 (W), bad']);
});

test('a new answer goes into a live region that was there before it', async () => {
  const widget = await host('<divisor-game></divisor-game>');
  const noteRegions = () =>
    widget.run(({ shadowRoot }) => {
      for (const region of shadowRoot.querySelectorAll('[aria-live]')) region.dataset.old = '';
    });
  await widget.type('input', '');
  await noteRegions();
  await widget.type('input', '9');
  await widget.has('[data-old] [part=verdict]', 'data-winner', ['2']);
  await widget.says('why.odd', { player: 2 }, '[data-old]');
  await widget.set({ hideAnswer: true });
  await noteRegions();
  await widget.click('guess');
  await widget.says('guess.wrong', { player: 2 }, '[data-old]');
});
