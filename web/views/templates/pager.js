// Long lists come in pages. A list that scrolled would take the wheel from the article around it.
import { live } from 'lit/directives/live.js';
import { arrowButton } from './fields.js';
import { html } from './html.js';

/**
 * The range of a list's items that is shown, and the controls that move it.
 * @param {import('../voice.js').Say} say
 * @param {{ count: number, size: number, page: number, turn: (page: number) => void }} list
 */
export function pager(say, { count, size, page: wanted, turn }) {
  const pages = Math.ceil(count / size);
  /** @param {number} page */
  const within = (page) => Math.max(0, Math.min(page, pages - 1));
  const page = within(wanted);
  /** @param {{ target: HTMLInputElement }} event */
  const onChange = ({ target }) => turn(within(Math.floor(target.valueAsNumber || 1) - 1));

  const controls = html`<div class="row quiet screen">
    ${arrowButton('previous', say('pager.previous'), page > 0, () => turn(page - 1))}
    ${arrowButton('next', say('pager.next'), page < pages - 1, () => turn(page + 1))}
    <label>${say('pager.page')}
      <input class="page" type="number" min="1" max=${pages} .value=${live(`${page + 1}`)}
        @change=${onChange}>
      ${say('pager.of', { pages })}</label>
  </div>`;
  const end = Math.min((page + 1) * size, count);
  return { start: page * size, end, pager: pages > 1 ? controls : '' };
}
