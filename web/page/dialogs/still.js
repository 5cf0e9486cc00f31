// Pictures of a figure. The widget draws itself as it does for print, and a library copies that.
import { domToCanvas } from 'modern-screenshot';
import { onStage } from './stage.js';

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
    const [folds, models] = [widget, preview].map((each) =>
      each.shadowRoot?.querySelectorAll('details'),
    );
    for (const [index, fold] of folds?.entries() ?? []) fold.open = Boolean(models?.[index]?.open);
    return use(widget, ground);
  });
}

/** At twice the size. @param {HTMLElement} ground */
export const pictureOf = (ground) =>
  domToCanvas(ground, {
    scale: 2,
    backgroundColor: getComputedStyle(ground).backgroundColor,
    font: false,
    // Copying styles takes most of the time, and half of a trace is folded away or left out.
    filter: (node) => !(node instanceof HTMLElement) || getComputedStyle(node).display !== 'none',
    // In Firefox the library takes a paragraph's margin of 0 for the default, and does not copy it.
    onCreateForeignObjectSvg: (svg) => svg.querySelector('style')?.append('p { margin: 0 }'),
  });
