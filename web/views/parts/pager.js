// Long lists come in pages. A list that scrolled would take the wheel from the article around it.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { arrowButton } from './fields.js';

/** @import { Store } from '../../state/store.js' */
/** @import { Say } from '../voice.js' */

/**
 * The range of a list's items that is shown, and the controls that move it.
 * @param {Store} store
 * @param {Say} say
 * @param {'moves' | 'cases' | 'problems'} name Under which the page is remembered.
 * @param {number} count
 * @param {number} size
 */
export function paged(store, say, name, count, size) {
  const owner = name === 'moves' ? store.scratch : store.batch;
  const pages = Math.ceil(count / size);
  /** @param {number} page */
  const within = (page) => Math.max(0, Math.min(page, pages - 1));
  const page = within(owner.pages[name] ?? 0);
  /** @param {number} to */
  const turn = (to) => {
    owner.pages[name] = within(to);
    store.redraw();
  };
  /** @param {{ target: HTMLInputElement }} event */
  const onChange = ({ target }) => turn(Math.floor(target.valueAsNumber || 1) - 1);

  const pager =
    pages > 1
      ? html`<div class="row quiet">
          ${arrowButton('previous', say('pager.previous'), page > 0, () => turn(page - 1))}
          ${arrowButton('next', say('pager.next'), page < pages - 1, () => turn(page + 1))}
          <label>${say('pager.page')}
            <input class="page" type="number" min="1" max=${pages} .value=${live(`${page + 1}`)}
              @change=${onChange}>
            ${say('pager.of', { pages })}</label>
        </div>`
      : '';
  return { start: page * size, end: Math.min((page + 1) * size, count), pager };
}
