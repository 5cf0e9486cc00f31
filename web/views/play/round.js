// Play's caption: the moves of the last round.
import { keyed } from 'lit/directives/keyed.js';
import { winner as winnerFrom } from '../../solver/position.js';
import { isLong } from '../figures/position.js';
import { caption, longest } from '../templates/fields.js';
import { html } from '../templates/html.js';
import { gradeOf, moveSentence } from '../templates/steps.js';

/** @import { Step } from '../../solver/trace.js' */

/**
 * A line for the reader's last move and one for the reply, or else the rules.
 * @param {import('./state.js').PlayState} state
 * @param {import('../voice.js').Say} say
 * @param {bigint} n
 * @param {import('./game.js').Game} game
 * @param {unknown} moral If there is one, it takes the place of the lines, which are only read out.
 */
export function round({ graded }, say, n, { steps, skipped, lastTurn, solver, winner }, moral) {
  const nameOf = say.namesAgainst(solver);
  const label = isLong(n) ? 'step.brief' : 'play.move';
  /** @param {Step} step */
  const grade = (step) => {
    if (!graded || moral || step.player === solver) return '';
    if (step.quality === 'blunder') return gradeOf(say, step);
    return winnerFrom(step.to) === 2 ? html`<span part="grades">${say('step.winning')}</span>` : '';
  };
  /** A new move gets a new node, and a screen reader reads just that. @param {Step} step */
  const line = (step) =>
    keyed(
      `${step.from} ${step.to}`,
      html`<span class="line">${moveSentence(say, label, step, nameOf)} ${grade(step)}</span> `,
    );
  const told = lastTurn < 0 ? steps.slice(-1) : steps.slice(lastTurn - skipped);
  const rules = say('play.rules');

  const player = longest(nameOf(1), nameOf(2));
  const move = say(label, { player, from: n, subtract: n / 2n, to: n });
  const own = longest(rules, `${move} ${graded ? say('step.blunder', { best: n / 2n }) : ''}`);
  return caption(
    html`${lastTurn < 0 && !winner ? rules : ''}
      <span class=${moral ? 'unseen' : ''}>${told.map(line)}</span> ${moral}`,
    solver ? `${own}\n${move}` : own,
  );
}
