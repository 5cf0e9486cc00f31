// A figure drawn out of sight. For a picture it draws itself as for print, and a library copies that.
import { createContext, destroyContext, domToCanvas } from 'modern-screenshot';
import { widgetWith } from '../base/attributes.js';

/** @import { DivisorGameElement } from '../../element/divisor-game.js' */

/** A phone's preview is narrower than any reader's screen. */
const LEAST_WIDTH = 360;

/** Unlike print, a picture has its ground's colours. It has no fields, and no motion. */
const UNLIKE_PRINT = `
  .widget { background: none; color: inherit }
  .widget :is(.position, .editor, .top:not(:has(#head > *))) { display: none }
  *, ::before, ::after { animation: none !important; transition: none !important }`;

/**
 * Stages the preview's view at the preview's width, without its controls. The widget is a new one,
 * so an answer that is to be guessed is hidden.
 * @template T
 * @param {import('./embed.js').Figure} figure
 * @param {(widget: DivisorGameElement, ground: HTMLElement) => T} use
 */
export function asStill({ attributes, theme, preview }, use) {
  // The page grows on a large screen, and the picture should not.
  const zoom = Number.parseFloat(getComputedStyle(preview).fontSize) / 16;
  const width = Math.max(LEAST_WIDTH, Math.round(preview.offsetWidth / zoom));
  const oneView = new Map(attributes).set('views', preview.shown.view);
  return onStage(oneView, { theme, width }, (widget, ground) => {
    const sheets = /** @type {ShadowRoot} */ (widget.shadowRoot).adoptedStyleSheets;
    const forPrint = [...sheets[0].cssRules]
      .flatMap((rule) =>
        rule instanceof CSSMediaRule && rule.conditionText === 'print' ? [...rule.cssRules] : [],
      )
      .map(({ cssText }) => cssText);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(forPrint.join('') + UNLIKE_PRINT);
    sheets.push(sheet);
    return use(widget, ground);
  });
}

/**
 * The library gives each copy a fixed height. Rounded down, that pushes the last answers into a
 * column outside the picture. In Firefox it also takes a paragraph's margin of 0 for the default.
 */
const FOR_THE_COPY = '.printed { height: auto !important } p { margin: 0 }';

/** iOS refuses a larger canvas. */
const MOST_PIXELS = 16_777_216;

/**
 * The picture's scale: 2, or less if it would pass MOST_PIXELS. Each side gets a pixel more,
 * because the size on screen is rounded.
 * @param {HTMLElement} ground
 */
function scaleFor({ offsetWidth, offsetHeight }) {
  return Math.min(2, Math.sqrt(MOST_PIXELS / ((offsetWidth + 1) * (offsetHeight + 1))));
}

/**
 * Lends a function that takes a picture. The ground must keep its size meanwhile.
 * @template T
 * @param {HTMLElement} ground
 * @param {(picture: () => Promise<HTMLCanvasElement>) => Promise<T>} use
 */
export async function withCamera(ground, use) {
  const context = await createContext(ground, {
    scale: scaleFor(ground),
    backgroundColor: getComputedStyle(ground).backgroundColor,
    font: false,
    includeStyleProperties: propertiesInUse(ground),
    filter: (node) => !(node instanceof HTMLElement) || getComputedStyle(node).display !== 'none',
    onCreateForeignObjectSvg: (svg) => svg.querySelector('style')?.append(FOR_THE_COPY),
  });
  return use(() => domToCanvas(context)).finally(() => destroyContext(context));
}

/**
 * Copying styles takes most of a picture's time and memory, so only these are copied: what the
 * widget's sheets name, and what it inherits or sets on single elements.
 * @param {HTMLElement} ground
 */
function propertiesInUse({ firstElementChild: widget }) {
  /** @param {CSSStyleSheet | CSSRule} rule @returns {string[]} */
  const namesIn = (rule) => [
    ...(Reflect.get(rule, 'style') ?? []),
    ...[...(Reflect.get(rule, 'cssRules') ?? [])].flatMap(namesIn),
  ];
  const named = widget?.shadowRoot?.adoptedStyleSheets.flatMap(namesIn) ?? [];
  const others = 'color-scheme font-family left top width height flex-grow grid-column'.split(' ');
  return [...new Set([...named, ...others])].filter((name) => !name.startsWith('--'));
}

/**
 * Draws a new widget out of sight.
 * @template T
 * @param {import('../base/attributes.js').Attributes} attributes
 * @param {{ theme?: string, width?: number }} look The width is the widget's, in pixels.
 * @param {(widget: DivisorGameElement, ground: HTMLElement) => T} use
 *   The widget is drawn by then, on a solid ground with a margin, and is removed afterwards.
 */
export async function onStage(attributes, { theme = 'light', width = 600 }, use) {
  const stage = Object.assign(document.createElement('div'), { className: 'stage', inert: true });
  const ground = stage.appendChild(document.createElement('div'));
  ground.className = 'ground';
  ground.dataset.theme = theme;
  ground.style.width = `${width}px`;
  const widget = ground.appendChild(widgetWith(attributes));
  document.body.append(stage);
  try {
    await widget.updateComplete;
    return await use(widget, ground);
  } finally {
    stage.remove();
  }
}
