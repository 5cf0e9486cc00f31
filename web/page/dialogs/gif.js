// A trace or a table as a GIF that loops, with one frame for each step.
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { pause } from '../../solver/slices.js';
import { asStill, withCamera } from './still.js';

/** Enough for smooth type. One more index stands for "as in the frame before". */
const COLOURS = 127;
/** The last frame stays this much longer, so that the end can be read before the loop. */
const END_MS = 2000;

/**
 * @param {import('./embed.js').Figure} figure
 * @param {AbortSignal} signal
 * @param {HTMLProgressElement} progress
 */
export function gifOf(figure, signal, progress) {
  const { speed } = figure.preview;
  const { steps } = figure.preview.game;
  return asStill(figure, async (widget, ground) => {
    widget.speed = speed;
    /** The pause lets a click on Cancel through. @param {number} step */
    const goTo = async (step) => {
      await pause();
      signal.throwIfAborted();
      await Object.assign(widget, { step }).updateComplete;
    };
    // Every frame needs the height of the tallest.
    for (let step = 0; step <= steps; step++) {
      await goTo(step);
      ground.style.minHeight = getComputedStyle(ground).height;
    }

    const gif = GIFEncoder();
    /** @type {ImageData | undefined} */
    let before;
    await withCamera(ground, async (picture) => {
      for (let step = 0; step <= steps; step++) {
        await goTo(step);
        const canvas = await picture();
        const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
        const image = context.getImageData(0, 0, canvas.width, canvas.height);
        // A canvas holds its pixels until it is collected, which may be long.
        canvas.width = 0;
        addFrame(gif, image, before, widget.game.stepMs + (step < steps ? 0 : END_MS));
        before = image;
        progress.value = (step + 1) / (steps + 1);
      }
    });
    gif.finish();
    return gif.bytes();
  });
}

/**
 * Pixels that have not changed are left transparent, and so take almost no room.
 * @param {import('gifenc').Encoder} gif
 * @param {ImageData} image
 * @param {ImageData | undefined} before
 * @param {number} delay
 */
function addFrame(gif, { data, width, height }, before, delay) {
  const palette = quantize(data, COLOURS);
  const indexes = applyPalette(data, palette);
  const transparentIndex = palette.push([0, 0, 0]) - 1;
  if (before) {
    const now = new Uint32Array(data.buffer);
    const then = new Uint32Array(before.data.buffer);
    for (let at = 0; at < now.length; at++)
      if (now[at] === then[at]) indexes[at] = transparentIndex;
  }
  // Disposal method 1 leaves each frame in place under the next.
  const options = { palette, delay, transparent: Boolean(before), transparentIndex, dispose: 1 };
  gif.writeFrame(indexes, width, height, options);
}
