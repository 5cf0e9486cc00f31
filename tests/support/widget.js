// One <divisor-game>, worked with real keys and clicks.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { copyText, edit } from '../../scripts/lib/browser.js';
import { fill } from '../../web/solver/phrase.js';

/** Repeats a check until it passes. The limit is there to end a failure, not to measure speed. */
export async function eventually(check) {
  for (let tries = 600; ; tries--) {
    try {
      return await check();
    } catch (error) {
      if (tries === 0) throw error;
      await setTimeout(50);
    }
  }
}

/**
 * The first match, once there is one. Puppeteer's `waitForSelector` looks again only when the
 * document's own nodes change, so it misses changes in a shadow root or to a text node's data.
 */
export function appearing(page, selector) {
  return eventually(async () => (await page.$(selector)) ?? assert.fail(`No ${selector}`));
}

/** Waits for every widget on the page. Each one that is drawn moves what is below it. */
export function allDrawn(page) {
  return page.evaluate(() =>
    Promise.all(Array.from(document.querySelectorAll('divisor-game'), (tag) => tag.updateComplete)),
  );
}

/** Presses a button of index.html, and waits for its dialog to load and open. */
export async function openDialog(page, button) {
  await allDrawn(page);
  await page.click(button);
  await eventually(async () =>
    assert.ok(await page.evaluate(() => Boolean(document.querySelector('dialog[open]')))),
  );
}

/** A bare name stands for a part; anything else is a selector within the shadow root. */
const selectorOf = (name) => (/^[a-z-]+$/.test(name) ? `[part~="${name}"]` : name);

/** Stands for a value that a test leaves open. */
const ANY = '\ufffc';

export class Widget {
  constructor(page, selector = 'divisor-game') {
    this.page = page;
    this.selector = selector;
  }

  /** Runs a function in the page, on the element. */
  run(action, ...args) {
    return this.page.$eval(this.selector, action, ...args);
  }

  /** An attribute of each match, or else its text. */
  all(name, attribute) {
    return this.run(
      (element, selector, attribute) =>
        [...element.shadowRoot.querySelectorAll(selector)].map((node) =>
          attribute ? node.getAttribute(attribute) : node.textContent.replace(/\s+/g, ' ').trim(),
        ),
      selectorOf(name),
      attribute,
    );
  }

  async text(name = '.widget') {
    return (await this.all(name)).join('\n');
  }

  shows(pattern, name) {
    return eventually(async () => assert.match(await this.text(name), pattern));
  }

  /**
   * A label's English, from the element's static `labels`. Only the test file of the view that says
   * a sentence spells it out; the others name its key. `player` may be 1, 2, 'you' or 'solver'.
   */
  async label(key, values = {}) {
    const lookUp = ({ constructor: { labels } }, key, values) => {
      const given = { ...values, player: labels[`player.${values.player}`] ?? values.player };
      const label = typeof labels[key] === 'function' ? labels[key](given) : labels[key];
      return { label, given, thousands: labels.thousands };
    };
    // The element may not be defined yet.
    const { label, given, thousands } = await eventually(() => this.run(lookUp, key, values));
    assert.equal(typeof label, 'string', `No label ${key}`);
    const open = label.replace(/\{(\w+)(?::(?:\{\w+\}|[^}])*)?\}/g, (whole, name) =>
      given[name] == null ? ANY : whole,
    );
    return fill(open, given, thousands).replace(/\s+/g, ' ');
  }

  /** Matches a label. A value that is not given may be anything. */
  async pattern(key, values) {
    const escaped = (await this.label(key, values)).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    return new RegExp(escaped.replaceAll(ANY, '.+').replaceAll(' ', '\\s'));
  }

  /** Waits for a label to be in the text. */
  async says(key, values, name) {
    await this.shows(await this.pattern(key, values), name);
  }

  /** Waits for a label to be the whole text. */
  async saysOnly(key, values, name) {
    await this.shows(new RegExp(`^${(await this.pattern(key, values)).source}$`), name);
  }

  /** Checks at once that a label is not in the text. */
  async doesNotSay(key, values, name) {
    assert.doesNotMatch(await this.text(name), await this.pattern(key, values));
  }

  has(name, attribute, values) {
    return eventually(async () => assert.deepEqual(await this.all(name, attribute), values));
  }

  winnerIs(player) {
    return this.has('verdict', 'data-winner', [String(player)]);
  }

  /** The number that Solve, Watch or Play draws large. */
  positionIs(n) {
    return this.has('.root [part~="position"]', 'data-n', [String(n)]);
  }

  /** Waits for Watch to stand at the start of a game from n. */
  async watches(n, { winner, moves }) {
    await this.has('[role="tab"][aria-selected="true"]', 'data-view', ['trace']);
    await this.positionIs(n);
    await this.winnerIs(winner);
    await this.shows(new RegExp(`^0 / ${moves ?? '\\d+'}$`), '.counter');
  }

  stepIs(step) {
    return this.shows(new RegExp(`^${step} /`), '.counter');
  }

  find(name) {
    return appearing(this.page, `${this.selector} >>> ${selectorOf(name)}`);
  }

  /** It waits for the control to be enabled, as the moves are after the solver's turn. */
  async click(name) {
    const selector = selectorOf(name);
    const enabled = selector.includes('::-p-') ? selector : `${selector}:not(:disabled)`;
    await (await this.find(enabled)).click();
  }

  /** Clicks the button, tab or summary with this text. */
  press(text) {
    return this.click(`:is(button, summary)::-p-text("${text}")`);
  }

  /** Clicks the button or summary with this label, which needs all its values. Prefer a part. */
  async pressLabel(key, values, within = '') {
    const text = await this.label(key, values);
    assert.ok(!text.includes(ANY), `The label ${key} needs more values`);
    const scope = within && `${selectorOf(within)} `;
    await this.click(`${scope}:is(button, summary)::-p-text("${text}")`);
  }

  /** Opens the fold under a view. */
  openMore() {
    return this.click('.more:not([hidden]) > summary');
  }

  async choose(value) {
    await (await this.find(`select:has([value="${value}"])`)).select(value);
  }

  async value(name) {
    return (await this.find(name)).evaluate((field) => field.value);
  }

  async #selectAll(name) {
    await (await this.find(name)).focus();
    await edit(this.page, 'selectAll');
  }

  /** Types over all that a field holds. */
  async type(name, text) {
    await this.#selectAll(name);
    await (text ? this.page.keyboard.type(text) : this.page.keyboard.press('Backspace'));
  }

  /** Pastes over all that a field holds, through the clipboard. */
  async paste(name, text) {
    await this.#selectAll(name);
    await copyText(this.page, text);
    await edit(this.page, 'paste');
  }

  /** The clipboard's text, as a paste into the field would bring it. */
  async clipboard(name) {
    await (await this.find(name)).focus();
    await this.page.evaluate(() => {
      const onPaste = (event) => {
        window.pasted = event.clipboardData.getData('text/plain');
        event.preventDefault();
        event.stopPropagation();
      };
      addEventListener('paste', onPaste, { once: true, capture: true });
    });
    await edit(this.page, 'paste');
    return this.page.evaluate(() => window.pasted);
  }

  /** Sets properties, as a host would, and waits until they are drawn. */
  set(properties) {
    return this.run((element, all) => Object.assign(element, all).updateComplete, properties);
  }

  /** Opens a view by its tab. */
  tab(view) {
    return this.click(`[data-view="${view}"]`);
  }

  async box(name) {
    return (await this.find(name)).boundingBox();
  }

  /** Presses Tab until a match has the focus. */
  async tabTo(name) {
    const focused = `:is(${selectorOf(name)}):focus`;
    await eventually(async () => {
      await this.keys('Tab');
      assert.equal((await this.all(focused)).length, 1, `Tab does not reach ${name}`);
    });
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }
}
