// How much each screen says, and that it fits the window.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host, open } from '../support/browser.js';
import { eventually } from '../support/widget.js';

/** The text that is in view, without what is folded away or only read out. */
const seen = (widget) =>
  widget.run((element) => {
    const walker = document.createTreeWalker(element.shadowRoot, NodeFilter.SHOW_TEXT);
    let text = '';
    while (walker.nextNode()) {
      const { parentElement, data } = walker.currentNode;
      if (parentElement?.checkVisibility({ opacityProperty: true })) text += ` ${data}`;
    }
    return text.replace(/\s+/g, ' ');
  });

test('Watch has at most 40 words', async () => {
  const widget = await open('view=trace');
  for (let step = 0; step <= 7; step++) {
    await widget.set({ step });
    const text = await seen(widget);
    assert.ok(text.match(/[a-z]{2,}/gi).length <= 40, text);
    assert.doesNotMatch(text, /perfect|optimal|take|took/i);
  }
});

test('a blunder is marked and named, and the ending counts from the move after it', async () => {
  const widget = await open('view=trace&opening=2');
  await widget.says('turn.to-even', { player: 1, from: 12, subtract: 2, to: 10 }, 'caption');
  await widget.says('step.blunder', { best: 3 }, 'caption');
  await widget.shows(/^−2 bad$/, '[part=choice] .blunder');
  assert.match(await seen(widget), await widget.pattern('trace.short', { count: 1 }));
  await widget.set({ step: 99 });
  await widget.shows(/^−2$/, '[part=lanes] .amount.blunder');
  await widget.says('end.since', { index: 2 }, 'choices');
  await widget.says('end.even-list', { player: 2, numbers: '10, 4, 2' }, 'choices');
});

test('long numbers stay out of the sentences, and moves that do not fit are counted', async () => {
  const widget = await open('view=trace&n=1e9', { width: 375 });
  await widget.saysOnly('trace.verdict', { player: 1 }, 'verdict');
  assert.doesNotMatch(await widget.text('verdict'), /000/);
  assert.doesNotMatch(await widget.text('caption'), /\d{3}/);
  const drawn = (await widget.all('choice')).length;
  assert.equal(await widget.text('.undrawn'), `+${99 - drawn}`);
  await widget.set({ step: 999 });
  await widget.says('end.even', { player: 1 }, 'choices');
});

test('the lanes hold only the numbers that fit, the present one among them, at any width', async () => {
  const widget = await open('view=trace&n=1000&step=20');
  for (const width of [900, 320, 600]) {
    await widget.page.setViewport({ width, height: 900 });
    await eventually(async () => {
      const lanes = await widget.box('lanes');
      const chips = await widget.run((element) =>
        [...element.shadowRoot.querySelectorAll('.chip')].map((chip) =>
          chip.getBoundingClientRect().toJSON(),
        ),
      );
      assert.ok(chips.length > 3 && chips.length < lanes.width / 20);
      assert.ok(chips.every(({ left, right }) => left > lanes.x && right <= lanes.x + lanes.width));
      assert.ok(chips.slice(2).every(({ left }, at) => left > chips[at].right));
      assert.equal((await widget.all('.chip.now')).length, 1);
    });
  }
});

test('the picture, the sentence and the controls are in view together', async () => {
  const widget = await open('');
  const screens = ['single', 'trace', 'play', 'table'].flatMap((view) =>
    [1, 12, 18, 19, 20].map((n) => ({ view, n })),
  );
  for (const [width, height] of [
    [1366, 657],
    [1536, 730],
    [375, 667],
  ]) {
    await widget.page.setViewport({ width, height });
    for (const screen of [...screens, { view: 'trace', n: 1e9 }]) {
      await widget.set(screen);
      await eventually(async () => {
        const bottom = await widget.run(({ shadowRoot }) =>
          Math.max(
            ...[...shadowRoot.querySelectorAll('#panel > .slot:not(:empty)')].map(
              (slot) => slot.getBoundingClientRect().bottom,
            ),
          ),
        );
        assert.ok(bottom <= height, `${JSON.stringify(screen)} at ${width}: ${bottom}`);
      });
    }
  }
});

test('the fold stays open while another N is typed', async () => {
  const widget = await open('view=trace');
  await widget.openMore();
  await widget.type('input', '');
  await widget.type('input', '30');
  await widget.positionIs(30);
  for (const key of ['trace.strategy', 'controls.speed'])
    assert.match(await seen(widget), await widget.pattern(key));
});

test('buttons and arrow keys step N, within its limits, and make no history entry', async () => {
  const widget = await open('n=2');
  const entries = () => widget.page.evaluate(() => history.length);
  const before = await entries();
  await widget.click('n-down');
  await widget.positionIs(1);
  await widget.winnerIs(2);
  await widget.has('n-down', 'disabled', ['']);
  await (await widget.find('n-up')).click({ count: 2 });
  await widget.positionIs(3);
  await widget.winnerIs(2);
  await widget.type('input', '2^64-2');
  await widget.keys('ArrowUp', 'ArrowUp');
  assert.equal(await widget.value('input'), '18446744073709551615');
  await widget.has('n-up', 'disabled', ['']);
  assert.equal(await entries(), before);
});

test('an arrow makes a history entry, and the way back makes none', async () => {
  const widget = await open('n=24');
  const entries = () => widget.page.evaluate(() => history.length);
  const before = await entries();
  await widget.click('[part=choice][data-subtract="3"]');
  await widget.positionIs(21);
  await widget.winnerIs(2);
  assert.equal(await entries(), before + 1);
  await widget.pressLabel('choices.back', { n: 24 });
  await widget.positionIs(24);
  assert.equal(await entries(), before + 1);
});

test('a figure of the choices says good and bad once each, and has only its key besides', async () => {
  const widget = await host('<divisor-game n="6" show="choices"></divisor-game>');
  await widget.says('choices.good');
  const keys = ['choices.good', 'choices.bad', 'key.win', 'key.loss', 'key.whose'];
  const [good, bad, win, loss, whose] = await Promise.all(keys.map((key) => widget.label(key)));
  assert.equal(
    (await seen(widget)).replace(/ :/g, ':').trim(),
    `6 W − 1 5 L − 3 3 L − 2 4 W ${good} ${bad} W ${win} L ${loss} ${whose}`,
  );
});

test("on a phone, Play's largest moves are in view, and one button uncovers the others", async () => {
  const widget = await open('view=play&n=1e9', { width: 375, height: 667 });
  const leaves = await widget.label('play.leaves', { to: 5e8 });
  await widget.has('[data-subtract="500000000"]', undefined, [`−500,000,000 ${leaves}`]);
  for (const subtract of [1, 250000000, 500000000]) {
    const { x, y, width, height } = await widget.box(`[data-subtract="${subtract}"]`);
    assert.ok(x >= 0 && x + width <= 375 && y + height <= 667);
  }
  await widget.click('[aria-expanded=false]');
  await widget.click('[data-subtract="5"]');
  await widget.says('step.brief', { player: 'you', subtract: 5 }, 'caption');
  await widget.says('step.winning', {}, 'caption');
});

test('under hide-answer, a finished game marks no number, and is no help', async () => {
  const widget = await open('view=play&n=2&hide-answer');
  await widget.click('move');
  await widget.winnerIs(1);
  await widget.has('[part=position][data-wins]', 'data-n', []);
  assert.doesNotMatch(await seen(widget), /\b[WL]\b/);
});

test('quick taps on the same mark all count', async () => {
  const widget = await open('view=table&rules=one-to-three&fill=reader&step=1');
  await (await widget.find('[part=mark][data-wins=true]')).click({ count: 3 });
  await widget.has('[part=cell][data-wins=true]', 'data-n', ['2', '3', '4']);
});

test("the table's proof waits for the stripes, unless show names it", async () => {
  const widget = await open('view=table&step=5');
  await widget.has('proof', 'part', []);
  await widget.click('next');
  await widget.has('proof', 'part', ['proof']);
  await widget.set({ step: 0, show: 'grid proof' });
  await widget.has('proof', 'part', ['proof']);
});

test("the reader can choose to fill the table, and keeps the page's links; other rules have no link to code", async () => {
  const widget = await open('view=table');
  const links = (expected) =>
    eventually(async () =>
      assert.deepEqual(
        await widget.page.$$eval(':is(header, main) a:not([hidden])', (all) =>
          all.map(({ hash }) => hash),
        ),
        expected,
      ),
    );
  await widget.click('[type=checkbox]');
  await widget.has('mark', 'data-wins', ['true', 'false']);
  await links(['', '#write-it']);
  await widget.choose('no-one');
  await links(['']);
});

test("an author's table to fill does not offer the solver's", async () => {
  const widget = await host('<divisor-game views="table" fill="reader"></divisor-game>');
  await widget.find('options');
  await widget.has('[part=options] [type=checkbox]', 'type', []);
});

test('a label that a translation lacks is drawn in English, and an unknown key is ignored', async () => {
  const widget = await host('<divisor-game n="8" views="trace single"></divisor-game>');
  const labels = {
    verdict: '{player} gagne',
    'lanes.more': '?',
  };
  await widget.set({ labels });
  await widget.says('turn.to-odd', { player: 1, from: 8, subtract: 1, to: 7 }, 'caption');
  await widget.tab('single');
  await widget.shows(/^Player 1 gagne$/, 'verdict');
});
