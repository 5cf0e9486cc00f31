import { fill, phraseOf } from '../solver/phrase.js';
import { labels } from './labels.js';

/** @typedef {keyof typeof labels} LabelKey */
/** @typedef {Partial<Record<LabelKey, import('../solver/phrase.js').Label>>} Labels */
/** @typedef {ReturnType<typeof voiceOf>} Say */

/**
 * The function that views get all their words from.
 * @param {Labels | null} replaced
 * @param {string[] | null} players Their names, if the author gave any.
 */
export function voiceOf(replaced, players) {
  const thousands = fill(replaced?.thousands ?? labels.thousands, {}, '');

  /**
   * @param {LabelKey} key
   * @param {import('../solver/phrase.js').Values} [values]
   */
  const say = (key, values = {}) => fill(replaced?.[key] ?? labels[key], values, thousands);

  /** @param {number | bigint} n */
  say.number = (n) => fill('{n}', { n }, thousands);

  /** @param {1 | 2} player */
  say.player = (player) => players?.[player - 1] ?? say(`player.${player}`);

  /** @param {object} remark One of the solver's errors, problems, notices or hints. */
  say.remark = (remark) => {
    const { key, values } = phraseOf(remark);
    return say(/** @type {LabelKey} */ (key), values);
  };

  return say;
}
