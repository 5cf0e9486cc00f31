// Lit's `html`, made safe for page translators. They replace text nodes, and Lit would go on
// updating the ones that are gone. Here a changed text is a new node, which is translated afresh.
import { html as litHtml, noChange, nothing } from 'lit';
import { Directive, directive, PartType } from 'lit/directive.js';

const freshText = directive(
  class extends Directive {
    /** @type {string | undefined} */
    #last;

    /** @param {string} text */
    render(text) {
      return text;
    }

    /** @param {import('lit').Part} part @param {[string]} values */
    update(part, [text]) {
      if (part.type !== PartType.CHILD) return text;
      if (text === this.#last) return noChange;
      this.#last = text;
      return text ? new Text(text) : nothing;
    }
  },
);

/** @param {unknown} value @returns {unknown} */
function guarded(value) {
  if (Array.isArray(value)) return value.map(guarded);
  const isText = ['string', 'number', 'bigint'].includes(typeof value);
  return isText ? freshText(String(value)) : value;
}

/** @param {TemplateStringsArray} strings @param {unknown[]} values */
export function html(strings, ...values) {
  return litHtml(strings, ...values.map(guarded));
}
