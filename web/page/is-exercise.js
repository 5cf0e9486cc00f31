/**
 * Whether a widget sets its reader a task: to guess, to fill the table, or to play from a fixed N.
 * @param {import('../element/divisor-game.js').DivisorGameElement} widget
 */
export function isExercise({ hideAnswer, fill, show, shown }, view = shown.view) {
  const isFixedGame = view === 'play' && show?.includes('controls') && !show.includes('input');
  return Boolean(hideAnswer || fill === 'reader' || isFixedGame);
}
