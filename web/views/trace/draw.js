import { STYLES } from '../../solver/options.js';
import { instantLimit } from '../../solver/support.js';
import { playerOfMove } from '../../solver/trace.js';
import { choices } from '../figures/choices.js';
import { lanes } from '../figures/lanes.js';
import { gamePictures } from '../figures/pictures.js';
import { key } from '../figures/position.js';
import { controls, speedField } from '../templates/controls.js';
import { button, progress, refusalMessage, select } from '../templates/fields.js';
import { html } from '../templates/html.js';
import { clearButton, openingRefusal } from '../templates/opening.js';
import { betterMove, stepList } from '../templates/steps.js';
import { fallsShort, headline, lesson, sentence } from './sentences.js';

/** @import { Step, Trace } from '../../solver/trace.js' */
/** @import { TraceState } from './state.js' */
/** @import { Say } from '../voice.js' */

/** The table takes a byte a position, and a phone may end a tab that asks for much more. */
const PERFECT_GAME_LIMIT = 100_000_000n;

/** @param {TraceState} state @param {Say} say @param {bigint} n */
export function draw(state, say, n) {
  const { store } = state;
  const { value: game, error } = state.game ?? {};
  if (error) return openingRefusal(store, say, error);
  if (!game) return { picture: progress(say('trace.progress'), state.progress) };
  const { steps, omitted, winner } = game;
  const { step, playback, width } = store;
  /** @param {number} to */
  const goTo = (to) => playback.goTo(to);
  const { stepMs: ms, playing } = playback;
  const positions = [n, ...steps.map(({ to }) => to)];
  const nameOf = say.namesAgainst(store.replayedAgainst);
  const graded = store.shows('grades');

  const turn = {
    start: n,
    player: playerOfMove(step),
    ms,
    arrived: state.arrived,
    playing,
    blunder: graded && steps[step]?.quality === 'blunder',
    ending: positions[step] === 1n ? lesson(say, game, nameOf) : '',
  };
  // Beside the choices, every piece shows the move that they picture. Otherwise, the move just made.
  const ahead = store.shows('choices') ? 1 : 0;
  const told = step + ahead;
  /** @type {Step | undefined} */
  const move = steps[told - 1];

  const named = move && graded && store.shows('caption') ? betterMove(move) : undefined;
  const fan =
    store.shows('choices') &&
    choices(say, { n: positions[step], width, featured: move?.subtract, named, turn });
  const line = { positions, now: step, told, marked: true, graded, goTo };
  const history = store.shows('lanes') && lanes(say, line, width, !fan);
  const cut = move
    ? { ...move, taken: true, paired: move.from % 2n === 1n, slideMs: Math.min(ms / 2, 700) }
    : { from: positions[step], player: playerOfMove(step), paired: false };
  const pictures = gamePictures(store, say, {
    main: fan || history,
    line,
    cut: { n, ...cut },
    list: stepList(say, steps, {
      marked: told,
      nameOf,
      named: namedGrades(state),
      goTo: (number) => goTo(number - ahead),
    }),
  });

  const count = steps.filter(fallsShort).length;
  const praise = game.exact ? 'trace.perfect' : 'trace.sound';
  const remark = count ? 'trace.short' : praise;
  const grade =
    store.shows('verdict') && graded && steps.length > 0 && !omitted
      ? html`<p part="grades" class="quiet">${say(remark, { count })}</p>`
      : '';
  const cutShort = { shown: steps.length, omitted, player: nameOf(winner) };
  return {
    head: store.shows('verdict')
      ? [
          headline(state, say, n, game),
          omitted ? html`<p class="quiet">${say('trace.omitted', cutShort)}</p>` : '',
          count ? grade : '',
        ]
      : '',
    picture: pictures.main,
    caption: store.shows('caption') ? sentence(state, say, n, game) : '',
    history: (fan && history) || '',
    controls: controls(store, say),
    rest: fan || history ? key(say) : '',
    more: [
      count ? '' : grade,
      uncheckedNote(state, say, game),
      store.shows('options') ? options(state, say, n, game) : '',
      pictures.others,
    ],
  };
}

/** @param {TraceState} state @returns {Step['quality'][] | null} */
function namedGrades({ store, opening }) {
  if (!store.shows('grades')) return null;
  const given = opening.value?.length;
  return given ? ['best', 'inferior', 'blunder', 'sound'] : ['inferior', 'blunder'];
}

/**
 * Says that given moves from above 2^20 are not checked for speed, if the game has any.
 * @param {TraceState} state
 * @param {Say} say
 * @param {Trace} game
 */
function uncheckedNote(state, say, { steps }) {
  const due =
    namedGrades(state)?.includes('sound') && steps.some(({ quality }) => quality === 'sound');
  return due
    ? html`<p part="grades" class="quiet">${say('trace.unchecked', { limit: instantLimit() })}</p>`
    : '';
}

/** @param {TraceState} state @param {Say} say @param {bigint} n @param {Trace} game */
function options(state, say, n, { exact }) {
  const { strategy } = state.options;
  const computable = !exact && n <= PERFECT_GAME_LIMIT && strategy === 'optimal';
  const count = exact && state.perfect?.result?.value?.steps.length;
  const given = state.opening.value?.length;
  const strategies = select(
    say('trace.strategy'),
    STYLES,
    strategy,
    (strategy) => say(`strategy.${strategy}`),
    (strategy) => state.chooseStrategy(strategy),
  );
  const opening = html`<p class="quiet">
    ${say('trace.opening', { count: given ?? 0 })} ${clearButton(state.store, say)}
  </p>`;
  return html`<div part="options" class="stack tight screen">
    <div class="row apart">${strategies} ${speedField(state.store, say)}</div>
    ${given ? opening : ''}
    ${computable ? perfectGameOffer(state, say, n) : ''}
    <p class="slot" role="status">${count ? say('exact.done', { count }) : ''}</p>
    <p class="quiet">${say('terms')}</p>
  </div>`;
}

/** @param {TraceState} state @param {Say} say @param {bigint} n */
function perfectGameOffer(state, say, n) {
  const { running, progress: done, result } = state.perfect ?? {};
  const cost = say('exact.cost', { megabytes: Math.ceil(Number(n) / 1e6) });
  const status = running
    ? html`<progress aria-label=${say('exact.progress')} value=${done}></progress>`
    : html`<span class="quiet">${cost}</span>`;
  return html`<div class="row">
      ${button(say(running ? 'exact.cancel' : 'exact.compute'), () => state.togglePerfect(n))}
      ${status}
    </div>
    ${refusalMessage(say, result?.error)}`;
}
