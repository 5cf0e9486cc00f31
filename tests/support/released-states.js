// The states in which the released names are looked for, and the way to reach one.

export const LONG = '7\n'.repeat(400);

/** A state is the widget's properties, and in `acts` what the reader does next: see `reach`. */
export const cases = (batch, more) => ({ view: 'batch', batch, ...more });

// biome-ignore format: a list of samples
const TEXTS = [
  '', '4\n(5', 'n =', 'size: 7\n5\n6', 'id,n\n1,\n2,4', 'no numbers', '2^64', '1e+20', '123,456', '7.000',
  '10^9 +7', '70\u200b71', 'n\twhy\n70\teven\n72\t"\n74\t"\n71\todd', 'n,n\n70,71',
  'Test case  N\n1  70\n2  71', 'Input:\n70\nCase 2: 71', 'id,n\n1,70,71', 'row n age\n1 70 9\n2    9',
  'id,n\n1,70\n2,71\nTotal,141', 'T = 2\n5', 'n\n70\n\n71', '4 5\n6 7', '70 500\n7 100 200',
  'Number\ntwelve\n7\n8', 'Input: n = 4', '1 5', 'Input:\n1\n4\nOutput:\nYES\nInput:\n1\n5', 'x\n'.repeat(101) + '0\n'.repeat(101),
  `${LONG}0 0`, '7\n'.repeat(1001), 'PK\x03\x04\x14\0\0\0', 'Problem\nAlice and Bob play.\nConstraints\n1 <= N <= 100',
];

// biome-ignore format: a list of samples
const ANSWERS = [
  'YES NO YES', 'NO', 'NOYES', 'NO YES NO NO', 'NO NO', 'No Yes', 'Case 1: NO\nCase 2: YES', 'NO x', '```',
];

const UP_TO_40 = Array.from({ length: 40 }, (_, index) => index + 1);

/** The cases 1 to 40, as a program with this idea of who wins answers them. */
const answeredBy = (wins) =>
  cases(UP_TO_40.join(' '), { answers: UP_TO_40.map((n) => (wins(n) ? 'YES' : 'NO')).join(' ') });

/** Between them, these call nearly every label that is given values. */
export const LABEL_STATES = [
  { n: '720' },
  { n: '9' },
  { n: '1' },
  { n: '10^9' },
  { n: '10^9+7' },
  { n: '7x' },
  { hideAnswer: true },
  { view: 'batch' },
  { view: 'batch', batch: '# cases\n7\n7', answers: '1' },
  { view: 'batch', answers: 'NO YES' },
  { view: 'batch', answers: 'YES NO' },
  { view: 'batch', batch: '7 0 2.5', format: '?' },
  { view: 'trace' },
  { view: 'trace', step: 7 },
  { view: 'trace', n: '9', opening: '3 2', step: 2 },
  { view: 'trace', n: '9', opening: '3', step: 1 },
  { view: 'trace', n: '24', opening: '3', step: 1 },
  { view: 'trace', n: '10^7', step: 2 },
  { view: 'trace', n: '10^5', strategy: 'subtract-one' },
  { view: 'trace', n: '9', opening: '2' },
  { view: 'play' },
  { view: 'play', n: '10^9', opponent: 'person' },
  { view: 'play', n: '2', moves: '1' },
  { view: 'table', n: '1000', step: 45 },
  { view: 'table', step: 2 },
  ...['', '4 5', 2 ** 53].map((n) => ({ n })),
  { acts: ['choice'] },
  { hideAnswer: true, acts: ['guess[data-player="1"]'] },
  { hideAnswer: true, acts: ['guess[data-player="2"]'] },
  {
    hideAnswer: true,
    view: 'table',
    n: '1000',
    rules: 'one-to-three',
    acts: ['guess[data-player="2"]'],
  },
  ...TEXTS.map((text) => cases(text)),
  ...ANSWERS.map((answers) => ({ view: 'batch', answers })),
  ...[1, 3, 9].map((slip) => answeredBy((n) => n % 2 === 0 || n === slip)),
  answeredBy((n) => n % 2 === 0 && ![2, 8, 32].includes(n)),
  answeredBy((n) => n % 2 === 0 && n < 20),
  cases(LONG, {
    acts: [
      ['case-number', '999'],
      ['line-number', '999'],
    ],
  }),
  cases(`n\n${LONG}`, { acts: [['line-number', '1']] }),
  cases(LONG, { acts: ['make-test'] }),
  cases('4 5', { acts: ['make-test'] }),
  cases('', { acts: [['file', '4 5']] }),
  { view: 'trace', opening: 'x' },
  { view: 'trace', n: '9', step: 1, show: 'choices lanes caption blocks chart steps grades' },
  { view: 'trace', n: '2^21', acts: ['label:exact.compute'], until: 'exact.done' },
  { view: 'trace', n: '2^21', opening: '1', step: 1 },
  { view: 'play', n: '2', acts: ['move', 'label:play.replay'] },
  { view: 'play', moves: '2 1', show: 'caption grades' },
  { view: 'play', n: '10^9', acts: [['move-input', '7']] },
  {
    view: 'table',
    n: '2',
    step: 1,
    fill: 'reader',
    acts: ['mark[data-wins=false]', 'mark[data-wins=true]'],
  },
  ...['no-one', 'last-loses'].map((rules) => ({ view: 'table', rules, step: 3 })),
];

/**
 * Runs in the page. Puts a new widget there as `game`, in a state. Every label draws its own key,
 * and notes in `calls` the values that it is given, as "name:type".
 *
 * An act clicks a part, or the button that draws `label:KEY`. With a text, it types that into the
 * part, or opens it as a `file`. An act is left out if the widget does not offer it.
 * `until` names a label that comes later, and is waited for a few seconds at most.
 */
export async function reach({ acts = [], until, ...state }) {
  window.calls ??= [];
  const spy = (key) => (values) => {
    window.calls.push([
      key,
      Object.entries(values).map(([name, value]) => `${name}:${typeof value}`),
    ]);
    return key === 'thousands' ? ',' : `<${key}>`;
  };
  const keys = Object.keys(customElements.get('divisor-game').labels);
  const labels = Object.fromEntries(keys.map((key) => [key, spy(key)]));
  const game = Object.assign(document.createElement('divisor-game'), state, { labels });
  window.game = game;
  document.body.replaceChildren(game);
  await game.updateComplete;

  const all = (selector) => [...game.shadowRoot.querySelectorAll(selector)];
  for (const [target, text] of acts.map((act) => [act].flat())) {
    const [, key] = target.split('label:');
    const node = key
      ? all('button').find((button) => button.textContent.includes(`<${key}>`))
      : all(target === 'file' ? '[type=file]' : target.replace(/^[\w-]+/, '[part~=$&]'))[0];
    if (!node) continue;
    if (text === undefined) node.click();
    else {
      if (target === 'file') {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], 'cases.txt'));
        node.files = transfer.files;
      } else node.value = text;
      for (const type of ['input', 'change'])
        node.dispatchEvent(new Event(type, { bubbles: true }));
    }
    await game.updateComplete;
    await new Promise((resolve) => setTimeout(resolve));
    await game.updateComplete;
  }
  for (let tries = until ? 100 : 0; tries > 0; tries--) {
    if (window.calls.some(([key]) => key === until)) break;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}
