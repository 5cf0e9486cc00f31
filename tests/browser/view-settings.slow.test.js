// A view says truly which settings it uses.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host } from '../support/browser.js';

// A value for each setting that is not its default.
const OTHER = {
  n: '15',
  players: 'A, B',
  hideAnswer: true,
  batch: '7',
  answers: 'NO',
  format: '1-2',
  firstNumber: 'case',
  strategy: 'subtract-one',
  opening: '1',
  step: 2,
  opponent: 'person',
  moves: '1 1',
  fill: 'reader',
  rules: 'no-one',
  memo: true,
};

test("a view's snapshot keeps exactly the settings that change what it draws", async () => {
  const widget = await host('<divisor-game></divisor-game>');
  const { untried, stale } = await widget.run(async ({ constructor: Game }, other) => {
    const drawn = async (settings) => {
      const element = Object.assign(new Game(), settings);
      document.body.replaceChildren(element);
      await element.updateComplete;
      return element.shadowRoot.textContent;
    };
    const stale = [];
    for (const views of Object.keys(Game.pieces)) {
      const kept = Object.assign(new Game(), other, { views }).snapshot([views]);
      for (const [key, value] of Object.entries(other)) {
        let matters = false;
        for (const base of [{ views }, { views, hideAnswer: true }, { views, opening: [2] }]) {
          matters ||= (await drawn(base)) !== (await drawn({ ...base, [key]: value }));
        }
        if (matters !== kept.has(Game.settings[key].attribute)) stale.push(`${views}: ${key}`);
      }
    }
    return { stale, untried: Object.keys(Game.settings).filter((key) => !(key in other)) };
  }, OTHER);
  assert.deepEqual(stale, []);
  assert.deepEqual(untried, ['views', 'show', 'view', 'labels', 'autoplay']);
});
