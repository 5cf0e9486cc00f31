// index.html: the widget, with the means to share and embed what it shows.

import { isExercise } from './base/attributes.js';
import { byId, copy, withWidget } from './base/dom.js';
import { linkTo } from './links/fragment.js';
import { followFragment, pageAttributes } from './links/link.js';
import { warnOfLocalAddress } from './local-address.js';
import { openDialog } from './open-dialog.js';

warnOfLocalAddress();

withWidget((widget) => {
  // In a frame, the history and the tab are those of the page around it.
  followFragment(widget, { ownsTab: window === top });

  const status = byId('link-status');
  const refresh = async () => {
    status.textContent = '';
    byId('link-local').hidden = true;
    // The dialogs and the lesson give the answer away, so a student's exercise hides them. A reader
    // who ticks "Fill it myself" among the five tabs is no such student.
    const { hideAnswer, show, shown } = widget;
    const isStudents =
      isExercise(widget) && Boolean(hideAnswer || show || shown.views.length === 1);
    const fixedN = Boolean(widget.show && !widget.show.includes('input'));
    byId('embed').hidden = byId('lesson').hidden = isStudents;
    byId('make-exercise').hidden = isStudents || fixedN;
    // The header and the lesson's code are for our rules, and would contradict any others.
    await widget.updateComplete;
    const otherRules = Boolean(widget.shadowRoot?.querySelector('[part~="rules"]'));
    document.querySelector('header p')?.toggleAttribute('hidden', otherRules);
    for (const link of document.querySelectorAll('a[data-under]')) {
      const belongs = link.getAttribute('data-under') === widget.shown.view && !otherRules;
      link.toggleAttribute('hidden', isStudents || fixedN || !belongs);
    }
  };
  refresh();
  offerToPaste(widget);
  addEventListener('popstate', refresh);
  widget.addEventListener('divisor-game-change', refresh);

  byId('copy-link').onclick = async () => {
    const { href, whole } = linkTo(pageAttributes(widget));
    await copy(href, status);
    byId('link-local').hidden = false;
    if (!whole) status.append(' A text that is too long for a link is left out.');
  };
  byId('embed').onclick = () => openDialog('embed', widget, status);
  byId('make-exercise').onclick = () => openDialog('make-exercise', widget, status);
});

/**
 * With `answers=+`, which is one space, a link opens the check with nothing to judge.
 * The cursor then waits in its box.
 * @param {import('../element/divisor-game.js').DivisorGameElement} widget
 */
async function offerToPaste(widget) {
  if (!/^ +$/.test(`${widget.snapshot().get('answers')}`)) return;
  await widget.updateComplete;
  const box = /** @type {HTMLTextAreaElement | null | undefined} */ (
    widget.shadowRoot?.querySelector('[part~="answers-input"]')
  );
  box?.scrollIntoView({ block: 'center' });
  box?.focus();
  box?.select();
}
