// The names that docs/embedding.md shows. To break one takes a step in CHANGELOG.md.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host } from '../support/browser.js';
import { eventually } from '../support/widget.js';

const LONG = '7\n'.repeat(400);
const cases = (batch, more) => ({ view: 'batch', batch, ...more });

/** Puts a new widget in the page with these properties, and clicks the parts in `clicks`. */
async function reach(widget, { clicks = [], ...properties }) {
  await widget.page.evaluate((properties) => {
    const game = Object.assign(document.createElement('divisor-game'), properties);
    document.body.replaceChildren(game);
    return game.updateComplete;
  }, properties);
  for (const part of clicks) {
    await (await widget.find(selectorOf(part))).evaluate((button) => button.click());
  }
}

/** A part is written as `name[attribute=value]`. */
const selectorOf = (part) => part.replace(/^[\w-]+/, '[part~=$&]');

// Each attribute, a text for it, and its property before and after.
const ATTRIBUTES = [
  ['n', '9', 'n', '12', '9'],
  ['views', 'play', 'views', 'single batch trace play table', 'play'],
  ['view', 'trace', 'view', null, 'trace'],
  ['opening', '3 1', 'opening', '', '3 1'],
  ['moves', '', 'moves', null, ''],
  ['step', '2', 'step', 0, 2],
  ['strategy', 'subtract-one', 'strategy', 'optimal', 'subtract-one'],
  ['opponent', 'person', 'opponent', 'solver', 'person'],
  ['players', 'A, B', 'players', '', 'A, B'],
  ['batch', '7', 'batch', '2\n9\n2\n', '7'],
  ['answers', 'NO', 'answers', '', 'NO'],
  ['format', '1-2', 'format', 'yes-no', '1-2'],
  ['first-number', 'case', 'firstNumber', 'auto', 'case'],
  ['autoplay', 'false', 'autoplay', false, true],
  ['hide-answer', '', 'hideAnswer', false, true],
  ['show', 'grid', 'show', '', 'grid'],
  ['fill', 'reader', 'fill', 'solver', 'reader'],
  ['rules', 'no-one', 'rules', 'divisor', 'no-one'],
];

const PIECES = {
  single: 'input verdict caption choices facts',
  batch: '',
  trace: 'input verdict caption choices lanes blocks chart steps grades controls options',
  play: 'input verdict caption lanes blocks chart steps grades controls options hint',
  table: 'input caption controls options grid proof code',
};

const VIEWS = 'single batch trace play table';
const TAB_NAMES = 'solve cases watch play table';

// Each property's choices, and a view that reads it.
const CHOICES = [
  ['view', `${VIEWS} ${TAB_NAMES}`],
  ['views', `${VIEWS} ${TAB_NAMES}`],
  ['strategy', 'optimal subtract-one', 'trace'],
  ['opponent', 'solver solver-first person', 'play'],
  ['fill', 'solver reader', 'table'],
  ['rules', 'divisor no-one last-loses one-to-three', 'table'],
  ['format', 'yes-no 1-2 true-false alice-bob 1-0 ALICE/BOB', 'batch'],
  ['firstNumber', 'auto count case', 'batch'],
];

// A state, and parts that it draws. A part that is folded away counts.
const PARTS = [
  [{}, 'input n-down n-up verdict[data-winner="1"] caption choices key facts'],
  [{}, VIEWS.replace(/\w+/g, 'tab[data-view=$&]')],
  [{}, 'choice[data-subtract][data-wins=true] choice[data-subtract][data-wins=false]'],
  [{}, 'position[data-n="12"][data-wins=true] position[data-n][data-wins=false]'],
  [{ n: 'x' }, 'error'],
  [{ hideAnswer: true }, 'guess[data-player="1"] guess[data-player="2"]'],
  [
    { view: 'batch', answers: 'NO' },
    'batch-input batch-output answers-input check[data-accepted=false]',
  ],
  [{ view: 'batch', answers: 'NO YES' }, 'check[data-accepted=true] make-test[data-count]'],
  [cases(LONG, { answers: LONG }), 'batch-input answers-input case-number line-number'],
  [cases(`${LONG}0`), 'error line-input'],
  [cases('# cases\n7\n7'), 'skipped'],
  [cases('1 5'), 'doubt[data-code=count-not-alone]'],
  [cases('4 5', { clicks: ['make-test'] }), 'restore'],
  [{ view: 'table', show: 'code', clicks: ['code button'] }, 'copy-text'],
  [{ view: 'trace', step: 1 }, 'step[data-quality=best][aria-current] previous next play-pause'],
  [{ view: 'trace', step: 1 }, 'lanes blocks chart steps grades controls options'],
  [{ view: 'trace', show: 'lanes' }, 'position[data-n="12"][data-wins=true]'],
  [{ view: 'trace', opening: '2', step: 1 }, 'step[data-quality=blunder]'],
  [{ view: 'trace', n: '24', opening: '3', step: 1 }, 'step[data-quality=inferior]'],
  [{ view: 'trace', n: '2^21', step: 1 }, 'step[data-quality=sound]'],
  [{ view: 'play', moves: '3' }, 'move[data-subtract="1"] undo restart step hint'],
  [{ view: 'play', n: '1e9' }, 'move-input move[data-subtract]'],
  [
    { view: 'table', step: 2 },
    'cell[data-n="1"][data-wins=false] cell[data-n="2"][data-wins=true]',
  ],
  [{ view: 'table', step: 12 }, 'grid proof code previous next play-pause'],
  [{ view: 'table', fill: 'reader' }, 'mark[data-wins=true] mark[data-wins=false]'],
  [{ view: 'table', rules: 'no-one' }, 'rules[data-rules=no-one]'],
];

// A state, and the details of the last `divisor-game-…` events on the way to it.
const EVENTS = [
  [{ view: 'trace', clicks: ['next'] }, { change: { n: '12', view: 'trace', step: 1 } }],
  [
    { hideAnswer: true, clicks: ['guess[data-player="2"]'] },
    {
      answer: { task: 'winner', n: '12', given: '2', correct: false, helped: false },
      done: { task: 'winner', n: '12', solved: false, mistakes: 1, helped: false },
    },
  ],
  [
    { view: 'play', n: '2', clicks: ['hint', 'move'] },
    {
      answer: { task: 'move', n: '2', given: '1', correct: true, helped: true },
      done: { task: 'move', n: '2', solved: true, mistakes: 0, helped: true },
    },
  ],
  [
    { view: 'table', n: '1', fill: 'reader', clicks: ['mark[data-wins=false]'] },
    {
      answer: { task: 'cell', n: '1', given: 'false', correct: true, helped: false },
      done: { task: 'cell', n: '1', solved: true, mistakes: 0, helped: false },
    },
  ],
];

// Each `--divisor-game-…`, a value for it, and a state in which some element is drawn with that.
const COLOUR = 'rgb(1, 2, 3)';
const CUSTOM_PROPERTIES = [
  ['player-1', COLOUR, {}],
  ['player-2', COLOUR, { n: '9' }],
  ['win', COLOUR, {}],
  ['loss', COLOUR, {}],
  ['error', COLOUR, { n: 'x' }],
  ['radius', '7.25px', {}],
  ['font-size', '19.25px', {}],
];

const words = (text) => text.split(' ').filter(Boolean);
const lacking = (wanted, found) => wanted.filter((each) => !found.includes(each));

/** Asserts the fields that are named, and lets there be more. */
function assertFields(actual, expected) {
  const named = Object.keys(expected).map((name) => [name, actual?.[name]]);
  assert.deepEqual(Object.fromEntries(named), expected);
}

test('attributes and properties', async () => {
  const { page } = await host('');
  const seen = await page.evaluate(
    (all) =>
      all.map(([attribute, text, property]) => {
        const element = document.createElement('divisor-game');
        const before = element[property];
        element.setAttribute(attribute, text);
        return [attribute, text, property, before, element[property]];
      }),
    ATTRIBUTES,
  );
  assert.deepEqual(seen, ATTRIBUTES);
});

test('the choices of properties', async () => {
  const widget = await host('');
  const isRefused = async (state) => {
    await reach(widget, state);
    return (await widget.all('error')).length > 0;
  };
  for (const [property, choices, view] of CHOICES) {
    for (const choice of [...words(choices), 'unknown']) {
      const refused = await isRefused({ view, [property]: choice });
      assert.equal(refused, choice === 'unknown', `${property}=${choice}`);
    }
  }
});

test('statics', async () => {
  const { page } = await host('');
  const { settings, pieces } = await page.evaluate(() => {
    const { settings, pieces } = customElements.get('divisor-game');
    return JSON.parse(JSON.stringify({ settings, pieces }));
  });
  for (const [attribute, , property, initial] of ATTRIBUTES) {
    assertFields(settings[property], { attribute, initial });
  }
  for (const [view, released] of Object.entries(PIECES)) {
    assert.deepEqual(lacking(words(released), pieces[view]), [], view);
  }
});

test('methods and getters', async () => {
  const widget = await host(
    '<divisor-game n="6" views="trace batch" batch="7" hide-answer></divisor-game>',
  );
  const restorable = {
    batch: [{ batch: '2 7 8', 'first-number': 'case' }],
    answers: [{ answers: '1 2', format: '1-2' }],
  };
  const seen = await widget.run(async (game, restorable) => {
    const snapshots = [game.snapshot(), game.snapshot(['trace'])];
    Object.assign(game, { hideAnswer: false, restorable }).pause();
    const promised = game.updateComplete instanceof Promise;
    await game.updateComplete;
    return {
      kinds: [promised, snapshots[0] instanceof Map, game.game.stepMs > 0],
      snapshots: snapshots.map(Object.fromEntries),
      shown: game.shown,
      game: game.game,
      restorable: game.restorable,
    };
  }, restorable);
  assert.deepEqual(seen.kinds, [true, true, true]);
  assertFields(seen.snapshots[0], { n: '6', batch: '7', 'hide-answer': true });
  assertFields(seen.snapshots[1], { n: '6', batch: undefined });
  assertFields(seen.shown, { view: 'trace', views: ['trace', 'batch'] });
  assertFields(seen.game, { n: '6', steps: 3 });
  assertFields(seen.restorable, restorable);
});

test('events, and their details', async () => {
  const widget = await host('');
  const { page } = widget;
  await page.evaluate(() => {
    for (const name of ['change', 'answer', 'done']) {
      addEventListener(`divisor-game-${name}`, ({ detail }) => (window.heard[name] = detail));
    }
  });
  for (const [state, details] of EVENTS) {
    await page.evaluate(() => (window.heard = {}));
    await reach(widget, state);
    const heard = await page.evaluate(() => window.heard);
    for (const [name, detail] of Object.entries(details)) assertFields(heard[name], detail);
  }
});

test('custom properties', async () => {
  const widget = await host('');
  for (const [name, value, state] of CUSTOM_PROPERTIES) {
    await reach(widget, { ...state, style: `--divisor-game-${name}: ${value}` });
    const used = await widget.run((game, value) => {
      const styles = [game, ...game.shadowRoot.querySelectorAll('*')].flatMap((node) =>
        [null, '::before', '::after'].map((pseudo) => getComputedStyle(node, pseudo)),
      );
      const drawn = /color$|radius$|^(font-size|fill|stroke)$/;
      const names = [...styles[0]].filter((each) => !each.startsWith('--') && drawn.test(each));
      return styles.some((style) => names.some((each) => style.getPropertyValue(each) === value));
    }, value);
    assert.ok(used, name);
  }
});

/** Asserts that a state draws these parts, each written as `name[attribute=value]`. */
async function assertParts(widget, state, parts) {
  await reach(widget, state);
  for (const part of words(parts)) {
    const selector = selectorOf(part);
    const message = `No ${part} in ${JSON.stringify(state).slice(0, 200)}`;
    await eventually(async () => assert.ok((await widget.all(selector)).length > 0, message));
  }
}

test('parts, and their data', async () => {
  const widget = await host('');
  await widget.page.evaluate(() => {
    const clipboard = { writeText: () => Promise.reject(new Error('Refused')) };
    Object.defineProperty(navigator, 'clipboard', { value: clipboard });
  });
  for (const [state, parts] of PARTS) await assertParts(widget, state, parts);
});

test('each piece of each view is drawn as a part when `show` names it', async () => {
  const widget = await host('');
  const states = { trace: { opening: '2', step: 1 }, play: { moves: '2 1' }, table: { step: 12 } };
  for (const [view, show] of Object.entries(PIECES)) {
    await assertParts(
      widget,
      { view, show, ...states[view] },
      view === 'play' ? show.replace('verdict', '') : show,
    );
  }
  await assertParts(
    widget,
    { view: 'play', n: '2', moves: '1', show: 'verdict' },
    'verdict[data-winner="1"]',
  );
});
