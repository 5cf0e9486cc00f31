// Embedding by frame: an iframe of embed.html, tall enough to need no script in its host.
import { byId } from '../base/dom.js';
import { linkTo } from '../links/fragment.js';
import { titleOf } from './description.js';
import { tagOf } from './markup.js';
import { onStage } from './still.js';

/** The frame takes its host's width, which may be anything from a small phone's to the last. */
const WIDTHS = [256, 280, 304, 336, 368, 416, 480, 540, 600, 680, 776];
const MOST_WIDTH = 800;
/** For what a reader's answers add, and for a font that wraps sooner than this computer's. */
const SPARE_HEIGHT = 56;

/** A list of moves is at its tallest with this many. */
const MOST_LISTED_MOVES = 25;

/** @param {import('./embed.js').Figure} figure */
export async function offerFrame({ attributes, leftOut, theme, preview, outdated }) {
  const { href, whole } = linkTo(new Map(attributes).set('theme', theme), 'embed.html');
  byId('frame-notice').textContent =
    whole && leftOut.length === 0
      ? ''
      : 'A text is too long for a frame’s address, and is left out.';
  const button = byId('copy-frame', HTMLButtonElement);
  button.disabled = true;
  const height = await onStage(attributes, {}, greatestHeight);
  if (outdated.aborted) return;
  byId('frame').textContent = tagOf(
    'iframe',
    Object.entries({
      src: href,
      title: titleOf(preview),
      width: '100%',
      height: `${height + SPARE_HEIGHT}`,
      style: `max-width: ${MOST_WIDTH}px; border: 0`,
      allow: 'clipboard-write',
      // Without this, pandoc and Quarto inline the frame when they embed resources, which breaks it.
      'data-external': '1',
    }),
  );
  button.disabled = false;
}

/**
 * Over every width and view, before and after a guess, and at the start and the end of a game.
 * @param {import('../../element/divisor-game.js').DivisorGameElement} widget
 * @param {HTMLElement} ground
 */
async function greatestHeight(widget, ground) {
  let greatest = 0;
  /** @param {object} properties */
  const measure = async (properties) => {
    await Object.assign(widget, properties).updateComplete;
    for (const width of WIDTHS) {
      ground.style.width = `${width}px`;
      // Put back into the page, it measures itself at once, and is drawn for this width.
      await ground.appendChild(widget).updateComplete;
      greatest = Math.max(greatest, ground.offsetHeight);
    }
  };
  await measure({});
  for (const view of widget.shown.views) {
    await measure({ view, hideAnswer: false, step: 0 });
    const { n, steps } = widget.game;
    const moves = Array(Math.min(Number(n ?? 1) - 1, MOST_LISTED_MOVES)).fill(1);
    await measure(view === 'play' ? { moves } : { step: steps });
  }
  return greatest;
}
