import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chromiumOnly, host, open } from '../support/browser.js';
import { game } from '../support/package.js';
import { eventually } from '../support/widget.js';

const animations = (widget) => widget.run((element) => element.shadowRoot.getAnimations().length);

test('a move is drawn as equal blocks, told in a sentence, and marked in the list', async () => {
  const widget = await open('view=trace&n=12');
  assert.equal((await widget.all('.block')).length, 4);
  await widget.shows(/^1 Player 1 12 − 3 = 9$/, '[aria-current="step"]');
  await widget.click('next');
  // Without the choices, the sentence tells the move just made.
  await widget.set({ show: 'lanes caption' });
  await widget.shows(/^Player 1 subtracted 3 from 12, leaving 9, which is odd\.$/, 'caption');
});

test('the winner stands in the even lane throughout', async () => {
  const widget = await open('view=trace&n=9');
  await widget.set({ step: 6 });
  await widget.has('.chip .p2', undefined, ['8', '6', '2']);
  await widget.has('.lane', undefined, ['even W', 'odd L']);
  const tops = await widget.run(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('.lane, .chip .p2')].map(
      (node) => node.getBoundingClientRect().top,
    ),
  );
  const [even, odd, ...chips] = tops;
  assert.ok(chips.every((top) => top >= even && top < odd));
});

test('it steps, scrubs and plays, by pointer and keyboard', async () => {
  const widget = await open('view=trace&n=12');
  await widget.click('next');
  await widget.keys('ArrowRight', 'ArrowRight', 'ArrowLeft');
  await widget.stepIs(2);
  await widget.click('previous');
  await widget.stepIs(1);
  await widget.keys('End');
  await widget.shows(/Player 1 won/, 'caption');
  await widget.press('More');
  await widget.click('[part="step"]:nth-child(3) button');
  await widget.stepIs(2);
  await widget.keys(' ');
  await widget.shows(/Pause/, 'play-pause');
  await widget.click('.chip');
  await widget.stepIs(0);
  await widget.keys('End');
  const scrubber = await widget.find('[type="range"]');
  await scrubber.click({ offset: { x: 2, y: (await scrubber.boundingBox()).height / 2 } });
  await widget.stepIs(0);
  await widget.keys(' ');
  await widget.shows(/Pause/, 'play-pause');
  await widget.click('play-pause');
  await widget.shows(/Run/, 'play-pause');
  await widget.choose('16');
  await widget.click('play-pause');
  await widget.stepIs(7);
  await widget.shows(/Again/, 'play-pause');
});

test('it reads well at the extremes', async () => {
  const widget = await open('view=trace&n=1');
  await widget.shows(/Player 2 wins in 0 moves.*No move is left/);
  await widget.type('input', '2');
  await widget.shows(/in 1 move$/, 'verdict');
  await widget.paste('input', '10^9');
  await widget.shows(/1,000,000,000 = [\d,]+ blocks of .*log scale/);
  await widget.paste('input', '2^64-1');
  await widget.click('next');
  await widget.keys('End', 'ArrowLeft');
  await widget.shows(/2 − 1 = 1$/, '[aria-current="step"]');
  assert.ok((await widget.all('step')).length < 50);
});

test('a trace that runs in slices is the same game, and gives way to a new N', async () => {
  const widget = await open('view=trace');
  for (const [n, opening] of [
    ['2^64-1', []],
    ['10^9', [2]],
    ['10^6', []],
  ]) {
    await widget.run((element) => void Object.assign(element, { n: '2^63' }));
    await widget.set({ n, opening, step: 30 });
    const { steps } = game.trace(n, { opening });
    await widget.shows(new RegExp(`^30 / ${steps.length}$`), '.counter');
    await widget.shows(new RegExp(`= ${steps[30].to.toLocaleString('en')}`), '[aria-current]');
  }
});

test('the lanes follow a long game, and the counter says how far it goes on', async () => {
  const widget = await open('view=trace&n=10^9', { width: 375 });
  for (const step of [0, 100, 190]) {
    await widget.set({ step });
    await widget.shows(new RegExp(`^${step} / ${game.trace(1e9).steps.length}$`), '.counter');
    await eventually(async () => {
      const chip = await widget.box('.chip.now');
      const lanes = await widget.box('lanes');
      assert.ok(chip.x >= lanes.x && chip.x + chip.width <= lanes.x + lanes.width);
    });
  }
  assert.doesNotMatch(await widget.text(), /…/);
});

test('always subtracting 1 says what remains, and who moves last', async () => {
  const widget = await open('view=trace&n=10^9');
  await widget.openMore();
  await widget.choose('subtract-one');
  await widget.shows(
    /first 10,000 are shown; 999,989,999 more remain, and Player 1 makes the last/,
  );
});

test('an opening is graded, and an illegal one refused by name', async () => {
  const widget = await host(
    '<divisor-game n="9" views="trace" opening="3 1 1 1 1 1" step="1"></divisor-game>',
  );
  await widget.has('step', 'data-quality', [
    'inferior',
    'inferior',
    'best',
    'best',
    'best',
    'best',
  ]);
  await widget.shows(/2 moves fall short.*Subtracting 3 wins sooner.*not the best/);
  await widget.click('previous');
  await widget.shows(/Subtracting 1 holds out longer/, 'caption');
  await widget.run((element) => element.setAttribute('opening', '3 4'));
  await widget.shows(
    /4 is not a proper divisor of 6, so it cannot be subtracted on turn 2/,
    'error',
  );
  assert.deepEqual(await widget.all('step'), []);
});

test('the block slides, unless motion is to be reduced', chromiumOnly, async () => {
  const widget = await host('<divisor-game view="trace" step="1" show="blocks"></divisor-game>');
  const slide = async () =>
    (await widget.find('.last')).evaluate((block) => getComputedStyle(block).animationName);
  assert.equal(await slide(), 'slide');
  await widget.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  assert.deepEqual([await slide(), await animations(widget)], ['none', 0]);
});

test('computing the perfect game shows progress, and can be cancelled', async () => {
  const widget = await open('view=trace&n=1e7');
  await widget.find('lanes');
  // Each slice of the work waits for a message. Held back, the work cannot outrun the test.
  await widget.page.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    window.slices = [];
    MessagePort.prototype.postMessage = function (message) {
      window.slices.push(async () => {
        const taken = new Promise((resolve) =>
          window.lastPort.addEventListener('message', resolve),
        );
        postMessage.call(this, message);
        await taken;
      });
    };
    window.MessageChannel = class extends MessageChannel {
      constructor() {
        super();
        window.lastPort = this.port1;
      }
    };
  });
  const runSlice = () => widget.page.evaluate(() => window.slices.pop()());
  const waiting = () => widget.page.evaluate(() => window.slices.length);
  await widget.openMore();
  await widget.press('Compute the perfect game');
  await widget.find('#panel progress');
  await runSlice();
  await eventually(async () => assert.equal(await waiting(), 1));
  await widget.press('Cancel');
  await widget.has('#panel progress', 'value', []);
  await runSlice();
  assert.equal(await waiting(), 0);
});

test('the perfect game is offered from 2^20 to 10^8', async () => {
  const widget = await open('view=trace&n=1e8');
  await widget.shows(/Compute the perfect game/);
  await widget.paste('input', '1e7');
  await widget.openMore();
  await widget.pressLabel('exact.compute');
  await widget.shows(/wins in 129 moves.*Every move is perfect/);
  await widget.shows(/perfect game is computed.*129 moves/, '[part=options] [role=status]');
  for (const n of ['2^20', '10^8+1']) {
    await widget.paste('input', n);
    await widget.find('options');
    assert.doesNotMatch(await widget.text(), /Compute/);
  }
});

test('refused memory is said, and the trace goes on', async () => {
  const widget = await open('view=trace&n=1e7');
  await widget.page.evaluate(() => {
    WebAssembly.Instance = class {
      constructor() {
        throw new RangeError('Out of memory');
      }
    };
  });
  await widget.openMore();
  await widget.pressLabel('exact.compute');
  await widget.shows(/not enough memory/, 'error');
  await widget.click('next');
  await widget.stepIs(1);
});

test('one sentence tells the turn that is pictured, and the ending tells the lesson', async () => {
  const widget = await open('view=trace');
  await widget.shows(/^From 12, Player 1 wins in 7 moves$/, 'verdict');
  const sentences = [];
  for (let step = 0; step <= 7; step++) {
    await widget.set({ step });
    sentences.push(await widget.text('caption'));
  }
  assert.equal(sentences[1], 'Player 2 must leave an even number: odd − odd = even.');
  assert.equal(sentences[2], 'Player 1 leaves an odd number: 8 − 1 = 7.');
  assert.equal(sentences[7], 'No move is left at 1. Player 1 won.');
  await widget.shows(/Player 1 faced 12, 8, 6, 2: all even. Player 2 faced 9, 7, 3, 1: all odd./);
  await widget.set({ n: '1e9', step: 999 });
  await widget.shows(/^Player 1 wins in \d+ moves$/, 'verdict');
  await widget.shows(/Player 1 faced only even numbers/, 'choices');
});

test('the words for a blunder, for given moves and for a replay', async () => {
  const widget = await open('view=trace&opening=2');
  await widget.shows(/even number: 12 − 2 = 10\. A bad move/, 'caption');
  await widget.shows(/1 move falls short.*The first move is given\. Clear the moves/);
  await widget.set({ step: 99 });
  await widget.shows(/From move 2 on: Player 2 faced/, 'choices');
  await widget.set({ n: 1100000, opening: '1' });
  await widget.shows(/above 1,048,576 \(2\^20\) are not checked for speed/);
  const replay = await open('view=trace&n=4&opening=1+1+1&moves=1+1+1');
  await replay.shows(/^You won this game in 3 moves$/, 'verdict');
});
