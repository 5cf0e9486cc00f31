// A position as equal blocks of the size that is subtracted, so that "d divides N" is seen.
import { keyed } from 'lit/directives/keyed.js';
import { classes } from '../templates/classes.js';
import { longest } from '../templates/fields.js';
import { html } from '../templates/html.js';

/** @import { Say } from '../voice.js' */

const MOST_BLOCKS = 40n;
const THINNEST_TO_SCALE = 300n;
/** How many digits fit across all blocks, at the narrowest width. */
const MOST_DIGITS = 22;

/**
 * @param {Say} say
 * @param {object} picture
 * @param {bigint} picture.n Where the game started. A small game keeps one scale throughout.
 * @param {bigint} picture.from
 * @param {1 | 2} picture.player
 * @param {bigint | null} [picture.subtract] Without it, the position is one uncut bar.
 * @param {boolean} [picture.taken] Whether the last block slides away, or is only marked.
 * @param {boolean} [picture.paired] Whether to show that the other blocks pair up.
 * @param {number} [picture.slideMs]
 */
export function blocks(say, { n, from, player, subtract, taken, paired, slideMs = 600 }) {
  const size = subtract ?? from;
  const count = from / size;
  const small = n <= MOST_BLOCKS;
  const share = small ? Number(from) / Number(n) : 1;
  const sizeText = say.number(size);
  const labelled = !small && (!subtract || Number(count) * sizeText.length <= MOST_DIGITS);
  const pairs = paired && count <= MOST_BLOCKS;

  /** @param {bigint} weight @param {string} style @param {string} text */
  const block = (weight, style, text) =>
    html`<span class="block ${style}" .style=${`flex-grow:${weight};--_dg-units:${size}`}>${text}</span>`;
  const last = subtract ? 'last' : '';
  const row =
    count > MOST_BLOCKS
      ? [block(count - 1n, '', say.number(from - size)), block(1n, last, '')]
      : Array.from({ length: Number(count) }, (_, index) =>
          block(1n, index + 1 === Number(count) ? last : '', labelled ? sizeText : ''),
        );

  const scale = count > THINNEST_TO_SCALE ? 'blocks.thin' : 'blocks.scale';
  let note = '';
  if (count > MOST_BLOCKS) note = say(scale);
  else if (pairs) note = say('blocks.pairs', { to: from - size });
  const caption = subtract
    ? say('blocks.cut', { from, count, subtract }) + note
    : html`<span class="unseen">${say('blocks.whole', { from })}</span>`;
  const room =
    say('blocks.cut', { from: n, count: n, subtract: 10n }) +
    longest(
      small ? '' : say('blocks.thin'),
      paired === undefined ? '' : say('blocks.pairs', { to: n }),
    );
  // A new key makes new nodes, and so starts the slide again.
  const bar = keyed(
    `${from} ${subtract}`,
    html`<div class="bar ${classes({ paired: pairs, taken, units: small })}" aria-hidden="true"
      .style=${`width:${100 * share}%;--_dg-slide:${slideMs}ms`}>${row}</div>`,
  );
  return html`<figure part="blocks" class="blocks p${player}">${bar}
    <figcaption class="quiet roomy" data-longest=${room}><span>${caption}</span></figcaption>
  </figure>`;
}
