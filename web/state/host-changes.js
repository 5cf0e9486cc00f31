/**
 * The values after the host has set some properties. What it sets in one go belongs together, so
 * `{ step: 5, view: 'trace' }` is step 5 of the trace, whichever of the two was set first.
 * @param {import('./values.js').Values} before It is left as it is.
 * @param {Map<string, unknown>} changes
 */
export function afterHostChanges(before, changes) {
  const after = before.copy();
  /** @param {'game' | 'view' | undefined} scope */
  const keysOf = (scope) => after.keys.filter((key) => after.table[key].scope === scope);
  /** A host may echo what the reader chose, and that changes nothing. @param {string} key */
  const isNews = (key) =>
    changes.has(key) && `${after.normal(key, changes.get(key))}` !== `${after.raw(key)}`;

  /**
   * Sets a setting that belongs to one N. If only N has changed, the host's earlier value carries
   * over to the new N, unless the reader had changed it.
   * @param {string} key
   */
  const update = (key) => {
    const { given, chosen } = before.slot(key);
    const isVacant = Object.keys(after.slot(key)).length === 0;
    if (isNews(key)) after.give(key, changes.get(key));
    else if (!changes.has(key) && isVacant && chosen === undefined && given != null) {
      after.give(key, given);
    }
  };

  // N and the view come first, since they decide which slots the other settings go into.
  for (const key of keysOf(undefined)) if (changes.has(key)) after.give(key, changes.get(key));
  for (const [key, { belongsTo }] of Object.entries(before.table)) {
    if (belongsTo && after.raw(belongsTo) !== before.raw(belongsTo)) after.forget(key);
  }
  // An N from the host is a new question, even if the reader has been there before.
  if (after.game !== before.game) after.clearGame();

  // If the host changes the game's moves, those that the reader chose belong to another game.
  const isNewGame = keysOf('game').some(isNews);
  for (const key of keysOf('game')) {
    update(key);
    if (isNewGame && !changes.has(key)) after.forget(key);
  }
  for (const key of keysOf('view')) update(key);
  return after;
}
