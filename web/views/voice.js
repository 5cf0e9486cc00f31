import { fill } from '../solver/phrase.js';
import { labels } from './all.js';

/** @import { Label, Values } from '../solver/phrase.js' */
/** @typedef {keyof typeof labels} LabelKey */
/** @typedef {Partial<Record<LabelKey, Label>>} Labels */
/** @typedef {ReturnType<typeof voiceOf>} Say */

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

// Unicode's isolates keep a stretch of text in order, whichever way the text around it runs.
/** @param {string} text */
const isolated = (text) => `\u2068${text}\u2069`;
/** @param {string} text */
const leftToRight = (text) => `\u2066${text}\u2069`;

/** @type {WeakMap<object, Set<string>>} The broken labels that the console has been told of. */
const reported = new WeakMap();

/**
 * The function that views get all their words from.
 * @param {Labels | null} replaced
 * @param {string[] | null} players Their names, if the author gave any.
 */
export function voiceOf(replaced, players) {
  const thousands = phrase(replaced, 'thousands', {}, '');

  /** Without marks of direction: for code, and for a file's name. @param {LabelKey} key */
  const plain = (key, values = {}) => phrase(replaced, key, values, thousands);

  // The direction is taken from the labels' script. A player's name may be in any, so it is left out.
  const given = Object.entries(replaced ?? {}).flatMap(([key, label]) =>
    key in labels && typeof label === 'string' && !key.startsWith('player.') ? label : [],
  );
  // A translation may be all functions, so one label is also called.
  const sample = plain('verdict', { n: 1n, player: '', short: 1 });
  const rtl = RIGHT_TO_LEFT.test(given.join() + sample);

  /** @param {LabelKey} key @param {Values} [values] */
  const say = (key, values = {}) => {
    const mixed = rtl || RIGHT_TO_LEFT.test(Object.values(values).join());
    const text = phrase(replaced, key, values, thousands, mixed ? isolated : String);
    return rtl && replaced?.[key] == null ? leftToRight(text) : text;
  };

  say.plain = plain;
  say.direction = rtl ? 'rtl' : 'ltr';
  /** The language of a translation is not known. */
  say.language = replaced ? null : 'en';
  say.named = Boolean(players);

  /** @param {number | bigint} n */
  say.number = (n) => fill('{n}', { n }, thousands);

  /** @param {1 | 2} player */
  say.player = (player) => players?.[player - 1] ?? say(`player.${player}`);

  /**
   * The players' names in a game against the solver, if it is one.
   * @param {1 | 2 | null} solver
   * @returns {(player: 1 | 2) => string}
   */
  say.namesAgainst = (solver) => (player) =>
    solver && !players
      ? say(player === solver ? 'player.solver' : 'player.you')
      : say.player(player);

  /** @param {object} remark One of the solver's errors, problems, notices or hints. */
  say.remark = (remark) => {
    const { key, values } = /** @type {import('../solver/phrase.js').Phrased} */ (remark).phrase;
    return say(/** @type {LabelKey} */ (key), values);
  };

  return say;
}

/**
 * A label that throws, or is no text, gives way to the English.
 * @param {Labels | null} replaced
 * @param {LabelKey} key
 * @param {Values} values
 * @param {string} thousands
 * @param {(value: string) => string} [wrap]
 */
function phrase(replaced, key, values, thousands, wrap) {
  try {
    const label = replaced?.[key] ?? labels[key];
    const usable = typeof label === 'string' || typeof label === 'function';
    const text = usable && fill(label, values, thousands, wrap);
    if (typeof text !== 'string') throw new TypeError('A label is a string, or returns one.');
    return text;
  } catch (error) {
    const keys = reported.get(Object(replaced)) ?? new Set();
    if (!keys.has(key)) console.error(`divisor-game: the label “${key}” is broken.`, error);
    reported.set(Object(replaced), keys.add(key));
    return fill(labels[key], values, thousands, wrap);
  }
}
