import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host, SCRIPT } from '../support/browser.js';
import { Widget } from '../support/widget.js';

test('several widgets keep their own state, with the script loaded twice', async () => {
  const { page } = await host(
    `<divisor-game id="a" n="8"></divisor-game>${SCRIPT}<divisor-game id="b" n="9" views="single"></divisor-game>`,
  );
  const a = new Widget(page, '#a');
  const b = new Widget(page, '#b');
  await a.type('input', '10');
  await a.tab('trace');
  await a.winnerIs(1);
  await b.positionIs(9);
  await b.winnerIs(2);
  assert.deepEqual(await b.all('tab'), []);
});

test('properties set before the script loads count, and so do later attributes', async () => {
  const early =
    '<script>Object.assign(document.querySelector("divisor-game"), { n: 15n, views: ["table", "trace"], view: "trace", opening: [5], step: 2 })</script>';
  const widget = await host(`<divisor-game></divisor-game>${early}${SCRIPT}`, { head: '' });
  await widget.has('tab', 'data-view', ['table', 'trace']);
  await widget.shows(/^2 \/ 6$/, '.counter');
  await widget.shows(/15 − 5 = 10/, '[part=step]:first-child');
  await widget.shows(/^3 Player 1 5 − 1 = 4/, '[aria-current]');
  await widget.run((element) => {
    Object.assign(element, { opening: '', views: null, view: 'single' });
    element.setAttribute('n', '7');
    element.setAttribute('players', 'Ada, Bo');
  });
  await widget.shows(/\bBo\b/, 'verdict');
  await widget.run((element) => ['n', 'players'].map((name) => element.removeAttribute(name)));
  await widget.positionIs(12);
  await widget.says('player.1', {}, 'verdict');
});

test("the reader's moves do not carry over to the host's next N", async () => {
  const widget = await host('<divisor-game n="12" view="play"></divisor-game>');
  await widget.click('[data-subtract="3"]');
  await widget.run((element) => element.setAttribute('n', '10'));
  await widget.shows(/^10$/, '#faced');
});

test('a host that gives equal arrays after every change does not disturb the reader', async () => {
  const widget = await host('<divisor-game n="6"></divisor-game>');
  await widget.run((element) => {
    const render = () => void Object.assign(element, { opening: [3], views: ['trace'] });
    element.addEventListener('divisor-game-change', () => setTimeout(render));
    render();
  });
  await widget.click('play-pause');
  await widget.stepIs(3);
});

test('changes are announced, with N in plain digits', async () => {
  const listener =
    '<script>details = []; addEventListener("divisor-game-change", ({ detail }) => details.push(detail))</script>';
  const widget = await host(`${listener}<divisor-game></divisor-game>`);
  await widget.paste('input', '10^2');
  await widget.tab('trace');
  await widget.click('next');
  assert.deepEqual(await widget.page.evaluate(() => window.details), [
    { n: '100', view: 'single', step: 0 },
    { n: '100', view: 'trace', step: 0 },
    { n: '100', view: 'trace', step: 1 },
  ]);
});

test('it can be added later, moved, removed and put back', async () => {
  const widget = await host('<main></main><aside></aside>');
  await widget.page.$eval('main', (main) => {
    main.innerHTML = '<divisor-game view="trace"></divisor-game>';
  });
  await widget.click('next');
  await widget.run(async (element) => {
    document.querySelector('aside').append(element);
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(element);
  });
  await widget.stepIs(1);
  await widget.click('next');
  await widget.stepIs(2);
});

/** In the page: counts what is left running, or listening outside the element. */
function countLeftovers() {
  const live = new Set();
  const kinds = new Set();
  const note = (kind, handle) => kinds.add(kind) && live.add(handle);
  const {
    setTimeout: set,
    clearTimeout: clear,
    MessageChannel: Channel,
    IntersectionObserver: Observer,
  } = window;
  window.setTimeout = (action, delay) => {
    const id = set(() => live.delete(id) && action(), delay);
    note('timer', id);
    return id;
  };
  window.clearTimeout = (id) => live.delete(id) && clear(id);
  window.MessageChannel = class extends Channel {
    constructor() {
      super();
      note('slice', this);
      this.port1.addEventListener('message', () => live.delete(this));
    }
  };
  window.IntersectionObserver = class extends Observer {
    observe(target) {
      note('observer', this);
      super.observe(target);
    }
    disconnect() {
      live.delete(this);
      super.disconnect();
    }
  };
  for (const target of [window, document]) {
    target.addEventListener = (_type, listener) => live.add(listener);
    target.removeEventListener = (_type, listener) => live.delete(listener);
  }
  window.started = () => [...kinds].sort();
  // It sends a message of its own, to answer after any slice that was already waiting.
  window.removeAll = async () => {
    document.body.replaceChildren();
    const { port1, port2 } = new Channel();
    await new Promise((resolve) => {
      port1.onmessage = () => requestAnimationFrame(() => set(resolve));
      port2.postMessage(null);
    });
    return live.size;
  };
}

test('no timer, observer, computation or listener outlives it', async () => {
  const widget = await host(
    '<divisor-game view="trace" n="1e8"></divisor-game><divisor-game view="trace" autoplay style="margin-top: 300vh"></divisor-game>',
    { head: `<script>(${countLeftovers})()</script>${SCRIPT}` },
  );
  await widget.run(({ updateComplete }) => updateComplete);
  await widget.openMore();
  await widget.click('play-pause');
  await widget.click('[part=options] button');
  assert.deepEqual(
    await widget.page.evaluate(async () => [window.started(), await window.removeAll()]),
    [['observer', 'slice', 'timer'], 0],
  );
});

test('autoplay waits until the trace is in view, and takes neither focus nor scroll', async () => {
  const widget = await host(
    '<input autofocus><divisor-game view="trace" n="4" autoplay style="margin: 300vh 0"></divisor-game>',
  );
  // An observer made now reports after the widget's own has.
  await widget.run(async (element) => {
    await element.updateComplete;
    await new Promise((resolve) => new IntersectionObserver(resolve).observe(element));
  });
  await widget.stepIs(0);
  const top = await widget.run((element) => {
    element.scrollIntoView();
    return scrollY;
  });
  await widget.stepIs(3);
  assert.deepEqual(await widget.page.evaluate(() => [document.activeElement.localName, scrollY]), [
    'input',
    top,
  ]);
});
