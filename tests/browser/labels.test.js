import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { host, SCRIPT } from '../support/browser.js';
import { STATES } from '../support/states.js';

const german = readFileSync(new URL('../../docs/examples/german.js', import.meta.url), 'utf8');

test('with every label replaced, no word of the widget is left', async () => {
  const widget = await host('<divisor-game></divisor-game>');
  for (const state of STATES) {
    const words = await widget.run(async (old, state) => {
      const labels = Object.fromEntries(
        Object.keys(old.constructor.labels).map((key) => [key, '·']),
      );
      const element = Object.assign(document.createElement('divisor-game'), state, { labels });
      old.replaceWith(element);
      await element.updateComplete;
      // The reader's own text is quoted as it is, and so are the listings.
      for (const quote of element.shadowRoot.querySelectorAll('.source, [part=code] pre'))
        quote.remove();
      const named = [...element.shadowRoot.querySelectorAll('*')].flatMap((node) =>
        ['aria-label', 'title', 'placeholder'].map((name) => node.getAttribute(name)),
      );
      return [element.shadowRoot.textContent, ...named].join(' ');
    }, state);
    // The judges' answer words are data, and stay as they are.
    assert.doesNotMatch(words.replace(/YES|NO|true|false|Alice|Bob/gi, ''), /[a-z]/i);
  }
});

test("the docs' German is complete, and keeps every value", async () => {
  const widget = await host(`<divisor-game n="10^9"></divisor-game><script>${german}</script>`, {
    head: `<meta charset="utf-8">${SCRIPT}`,
  });
  const [english, translated] = await widget.run((element) => [
    element.constructor.labels,
    element.labels,
  ]);
  const valuesIn = (labels) =>
    Object.entries(labels).map(([key, text]) => [
      key,
      ...new Set(text.match(/(?<=\{)\w+(?=\})/g)?.sort()),
    ]);
  assert.deepEqual(valuesIn(translated).sort(), valuesIn(english).sort());
  await widget.shows(/Spieler 1 gewinnt.*1\.000\.000\.000.*ungerade/);
  await widget.type('input', '2.5');
  await widget.shows(/„2.5“ ist keine ganze Zahl/, 'error');
});

test('a label may be a function, and is always plain text', async () => {
  const widget = await host('<divisor-game></divisor-game>');
  await widget.run((element) => {
    element.labels = { verdict: ({ player }) => `<b>${player}</b>` };
  });
  await widget.shows(/^<b>Player 1<\/b>$/, 'verdict');
});

test('a label that throws, or is no text, is said in English and reported once', async () => {
  const widget = await host('<divisor-game></divisor-game>');
  await widget.run((element) => {
    window.complaints = [];
    console.error = (message) => window.complaints.push(message.match(/“(.*)”/)[1]);
    element.labels = {
      thousands: 7,
      verdict: ({ players }) => players.first,
      'why.odd': () => undefined,
      'single.watch': ['Go'],
      'single.play': 'Have a go',
    };
  });
  await widget.type('input', '9001');
  const english = await widget.run((element) => element.constructor.labels);
  await widget.winnerIs(2);
  await widget.shows(/9,001.*Player 2/, 'verdict');
  await widget.shows(/Player 1.*Player 2/, 'caption');
  await widget.has('.invitations button', undefined, [english['single.watch'], 'Have a go']);
  assert.deepEqual(await widget.page.evaluate(() => window.complaints.sort()), [
    'single.watch',
    'thousands',
    'verdict',
    'why.odd',
  ]);
});

test('`verdict` is the headline of Solve for every N, and is given N', async () => {
  const widget = await host('<divisor-game></divisor-game>');
  await widget.set({ labels: { verdict: '{n}: {player}' } });
  await widget.has('verdict', undefined, ['12: Player 1']);
  await widget.set({ n: '2^64-1' });
  await widget.has('verdict', undefined, ['18,446,744,073,709,551,615: Player 2']);
});

test('a label that is lacking is English, and an unknown key changes nothing', async () => {
  const widget = await host('<divisor-game n="4"></divisor-game>');
  const english = await widget.text();
  await widget.set({ labels: { 'move.wins': 'gagne', 'no.such.key': 'מנצח' } });
  assert.equal(await widget.text(), english);
  await widget.has('.widget', 'dir', ['ltr']);
});
