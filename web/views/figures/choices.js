// A position and its moves: an arrow for each divisor, to the number that it leaves.
import { nothing, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { analyzePart, moveFrom } from '../../solver/position.js';
import { classes } from '../templates/classes.js';
import { stressing } from '../templates/fields.js';
import { html } from '../templates/html.js';
import { breakable, sumOf } from '../templates/moves.js';
import { largePosition, letterOf, position, widthOf, wraps } from './position.js';
import { risingFrom } from './rise.js';

/** @import { Move } from '../../solver/position.js' */
/** @import { Say } from '../voice.js' */

/**
 * The picture as one turn of a game. It keeps its size from turn to turn.
 * @typedef {object} Turn
 * @property {bigint} start The game's first position.
 * @property {1 | 2} player Who faces n.
 * @property {number} ms How long a turn plays.
 * @property {boolean} arrived Whether the game has just moved here, and was not scrubbed here.
 * @property {boolean} playing
 * @property {boolean} blunder Whether to mark the move as one that gives the win away.
 * @property {unknown} ending It stands in place of the moves once there are none.
 */

/**
 * @typedef {object} Fan
 * @property {bigint} n
 * @property {number} width The room that it has, in em.
 * @property {bigint} [featured] What a move that must be drawn subtracts. In a turn, it is played.
 * @property {bigint} [named] Another that must be drawn, because a sentence names it.
 * @property {(move: Move) => void} [choose]
 * @property {Turn} [turn]
 */

const MOST_ARROWS = 12;

/** @param {Say} say @param {Fan} fan */
export function choices(say, { n, width, featured, named, choose, turn }) {
  const { moves, left, least } = fitting(n, [featured ?? [], named ?? []].flat(), width);
  /** @param {Move} move */
  const isPlayed = (move) => turn && move.subtract === featured;
  /** @param {Move} move */
  const styleOf = (move) => `${move.wins ? 'good' : 'bad'} ${isPlayed(move) ? 'taken' : 'passed'}`;

  /** @param {Move} move */
  const card = (move) => {
    const name = `${sumOf(say, move)} (${letterOf(say, !move.wins)}), ${say(move.wins ? 'move.good' : 'move.bad')}`;
    const style = `choice drawn ${styleOf(move)}`;
    const blunder = isPlayed(move) && turn?.blunder;
    const amount = breakable(say.number(move.subtract));
    const remark = blunder ? `\u00a0${say('move.bad')}` : '';
    const label = html`<span class="label ${classes({ blunder })}">−${amount}${remark}</span>`;
    const content = html`${label}<span class="stem"></span>${position(say, move.to)}`;
    return choose
      ? html`<button part="choice" class=${style} data-subtract=${move.subtract} data-wins=${move.wins}
          title=${name} @click=${() => choose(move)}>${content}</button>`
      : html`<span part="choice" class=${style} data-subtract=${move.subtract} data-wins=${move.wins}
          role="img" aria-label=${name}>${content}</span>`;
  };

  /** @param {boolean} wins */
  const bracket = (wins) => {
    const { length } = moves.filter((move) => move.wins === wins);
    const text = wins ? stressing(say('choices.good'), say('move.good')) : say('choices.bad');
    return length
      ? html`<span class="bracket" dir=${say.direction} .style=${`grid-column:span ${length}`}>${text}</span>`
      : '';
  };

  const fan = html`<div class="fan" .style=${`--_dg-count:${moves.length};--_dg-least:${least}`}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${moves.map(
      (move, index) =>
        svg`<path class=${styleOf(move)} d=${curveTo((100 * (index + 0.5)) / moves.length)} />`,
    )}</svg>
    ${moves.map(card)}
    ${left ? html`<span class="undrawn quiet" title=${say('choices.some')}>+${say.number(left)}</span>` : ''}
    ${turn ? '' : [true, false].map(bracket)}
  </div>`;
  const isTurn = turn && turn.start > 1n;
  const style = classes({
    long: n > 999n,
    'two-lines': wraps(turn?.start ?? n),
    turn: isTurn,
    [`p${turn?.player}`]: isTurn,
    arrived: turn?.arrived,
    playing: turn?.playing,
  });
  // A new key makes new nodes, which starts the motion again and ends the last turn's.
  const drawing = keyed(
    turn && n,
    html`${largePosition(say, n, { player: turn?.player ?? 1 })}
      <div class="spread-out">${moves.length > 0 ? fan : turn?.ending}</div>`,
  );
  return html`<figure part="choices" class="choices centred ${style}"
    ${turn ? risingFrom(n, '.taken .number', turn.ms) : nothing}>${drawing}</figure>`;
}

/**
 * As many of the best moves as fit side by side, good ones first. Each kind gets half the room if
 * both need it, and the required moves are always among them.
 * @param {bigint} n
 * @param {bigint[]} required What they subtract. There are two at most.
 * @param {number} width
 * @returns {{ moves: Move[], left: number, least: number }} With how many are left out, and the width that they need.
 */
function fitting(n, required, width) {
  const { moves: best, moveCount, winCount } = analyzePart(n, 0, MOST_ARROWS);
  const others = [...best.slice(0, winCount), ...analyzePart(n, winCount, MOST_ARROWS).moves];
  const all = [
    ...required.map((subtract) => moveFrom(n, subtract)),
    ...others.filter(({ subtract }) => !required.includes(subtract)),
  ];
  const good = all.filter((move) => move.wins);
  const bad = all.filter((move) => !move.wins);

  const each = (n > 999n ? 0.875 : 1) * (widthOf(n) + 2.1);
  const forCount =
    moveCount > Math.min(width / each, MOST_ARROWS) ? widthOf(BigInt(moveCount)) + 1 : 0;
  const room = Math.max(2, Math.min(Math.floor((width - forCount) / each), MOST_ARROWS));
  const requiredGood = good.filter(({ subtract }) => required.includes(subtract)).length;
  const won = good.slice(0, Math.max(Math.ceil(room / 2), room - bad.length, requiredGood));
  const moves = [won, bad.slice(0, room - won.length)].flatMap((kind) =>
    kind.sort((a, b) => Number(a.subtract - b.subtract)),
  );
  return { moves, left: moveCount - moves.length, least: moves.length * each + forCount };
}

/** From the middle of the top to a point of the bottom, in percent. @param {number} x */
const curveTo = (x) => `M${50 + (x - 50) / 20} 0C${50 + (x - 50) / 6} 70 ${x} 25 ${x} 100`;
