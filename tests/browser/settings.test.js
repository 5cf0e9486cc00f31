// What the host gives, and what the reader does with it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host } from '../support/browser.js';

const tag = (attributes) => host(`<divisor-game ${attributes}></divisor-game>`);
const take = (widget, subtract) => widget.click(`[part=move][data-subtract="${subtract}"]`);

test('each view keeps its place while the game is the same', async () => {
  const widget = await tag('step="2" view="trace" n="12"');
  await widget.tab('table');
  await widget.stepIs(0);
  await widget.click('next');
  await widget.tab('trace');
  await widget.stepIs(2);
  await widget.click('next');
  await widget.tab('table');
  await widget.stepIs(1);
  await widget.tab('trace');
  await widget.stepIs(3);
  await widget.type('input', '16');
  await widget.stepIs(0);
});

test("the host's step goes to what is on screen, and stays through its next N", async () => {
  const widget = await tag('n="9" opening="3"');
  await widget.type('input', '20');
  await widget.tab('trace');
  await widget.set({ step: 2 });
  await widget.stepIs(2);
  await widget.set({ n: 22 });
  await widget.shows(/^3 Player 1 10 − 5 = 5$/, '[aria-current]');
  assert.deepEqual(await widget.run(({ opening, step }) => [opening, step]), ['', 2]);
});

test('a host that echoes each change does not stop playback or move its opening', async () => {
  const widget = await tag('n="6" view="trace" opening="3"');
  await widget.run((element) =>
    element.addEventListener('divisor-game-change', ({ detail }) => Object.assign(element, detail)),
  );
  await widget.click('play-pause');
  await widget.stepIs(3);
  await widget.paste('input', '10');
  await widget.watches(10, { winner: 1, moves: 5 });
});

test("the reader's game does not come back with an N that the host gives again", async () => {
  const widget = await tag('view="play"');
  await take(widget, 3);
  await widget.set({ n: 10 });
  await widget.set({ n: 12 });
  await widget.shows(/^12$/, '#faced');
});

test('a replay ends with its game, in a link too, and the opening stays', async () => {
  for (const [attributes, opening] of [
    ['n="6" moves="3 1 1"', ''],
    ['n="6" moves="3 1 1" opening="3 1 1"', ''],
    ['n="6" moves="3 1 1" opening="1"', '1'],
  ]) {
    const widget = await tag(`view="play" ${attributes}`);
    await widget.pressLabel('play.replay');
    await widget.says('trace.opening', { count: 3 });
    await widget.tab('play');
    await widget.click('restart');
    await take(widget, 2);
    await widget.tab('trace');
    assert.equal(await widget.run((element) => element.opening), opening);
    await widget.doesNotSay('trace.opening', { count: 3 });
  }
});

test('undefined, null and an empty string mean the default', async () => {
  const widget = await tag('');
  const wrong = await widget.run(async (element) => {
    const { settings } = element.constructor;
    const meaningful = {
      n: '',
      batch: '',
      moves: '',
      autoplay: true,
      hideAnswer: true,
      memo: true,
    };
    return Object.keys(settings).flatMap((key) =>
      [undefined, null, ''].flatMap((value) => {
        const each = document.createElement('divisor-game');
        const usual = each[key];
        each[key] = 'x';
        each[key] = value;
        const expected = value === '' ? (meaningful[key] ?? usual) : usual;
        return each[key] === expected ? [] : `${key} = ${value}`;
      }),
    );
  });
  assert.deepEqual(wrong, []);
  await widget.run((element) => {
    Object.assign(element, { view: 'play', n: 3, opening: '1 1', moves: undefined });
  });
  await widget.shows(/^3$/, '#faced');
});

test('a setting has one error, however many of its words are bad', async () => {
  const words = Array.from({ length: 20000 }, (_, index) => `x${index}`).join(' ');
  const widget = await tag(`views="${words} table" show="grid ${words}" fill="me"`);
  await widget.has('error', 'data-code', Array(3).fill('invalid-option'));
  await widget.shows(/“x0 x1 .*…” is not valid for views.*for show.*“me”/s, 'error');
  await widget.find('grid');
});

test('a snapshot holds what is on screen, and for some views only what they use', async () => {
  const widget = await tag('view="trace" batch="7" format="1-2" moves="3" hide-answer');
  await widget.pressLabel('guess.reveal');
  await widget.click('next');
  const snapshot = (views) =>
    widget.run((element, views) => Object.fromEntries(element.snapshot(views)), views);
  const always = { 'hide-answer': true };
  const game = { n: '12', step: '1' };
  const cases = { batch: '7', format: '1-2' };
  assert.deepEqual(await snapshot(), { ...always, ...game, ...cases, view: 'trace', moves: '3' });
  assert.deepEqual(await snapshot(['trace']), { ...always, ...game, views: 'trace' });
  assert.deepEqual(await snapshot(['batch']), { ...always, ...cases, views: 'batch' });
});

test("a host that echoes every property leaves the reader's progress the reader's", async () => {
  const widget = await tag('n="12" view="trace"');
  await widget.run((element) =>
    element.addEventListener('divisor-game-change', () => {
      for (const key of ['step', 'moves', 'opening', 'view', 'n'])
        Reflect.set(element, key, element[key]);
    }),
  );
  await widget.click('next');
  await widget.tab('play');
  await take(widget, 3);
  await widget.tab('trace');
  await widget.stepIs(1);
  await widget.type('input', '12');
  await widget.stepIs(1);
  await widget.set({ n: 20 });
  await widget.stepIs(0);
  await widget.tab('play');
  await widget.shows(/^20$/, '#faced');
});

test("each view keeps its place under a host's own tabs", async () => {
  const widget = await tag('view="trace" step="2"');
  await widget.set({ view: 'table' });
  await widget.click('next');
  await widget.stepIs(3);
  await widget.set({ view: 'trace' });
  await widget.stepIs(2);
  await widget.set({ view: 'table' });
  await widget.stepIs(3);
  await widget.set({ step: 5, view: 'trace' });
  await widget.stepIs(5);
  await widget.set({ view: 'table' });
  await widget.stepIs(3);
});

test("a host's new game ends a replay, and its listener can stop a game from playing", async () => {
  const widget = await tag('n="6" view="play" moves="3 1 1"');
  await widget.pressLabel('play.replay');
  await widget.set({ moves: '', view: 'single' });
  assert.equal(await widget.run(({ opening }) => opening), '');
  await widget.run((element) =>
    element.addEventListener('divisor-game-change', () => element.pause(), { once: true }),
  );
  await widget.pressLabel('single.watch');
  await widget.says('controls.play', {}, 'play-pause');
  await widget.shows(/^0 \/ 3$/, '.counter');
});
