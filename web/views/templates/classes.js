/**
 * The value of a `class` attribute: the names whose conditions hold.
 * @param {Record<string, unknown>} conditions
 */
export const classes = (conditions) =>
  Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(' ');
