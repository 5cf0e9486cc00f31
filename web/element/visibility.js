/**
 * Holds playback while the page is hidden, so that the reader does not come back to a finished game.
 * @param {import('lit').LitElement} host
 * @param {import('../state/store.js').Store} store
 */
export function visibility(host, store) {
  /** @type {Document | undefined} The element may move to another. */
  let page;
  const follow = () => store.playback.hold(Boolean(page?.hidden));
  return {
    hostConnected() {
      page = host.ownerDocument;
      page.addEventListener('visibilitychange', follow);
      follow();
    },

    hostDisconnected() {
      page?.removeEventListener('visibilitychange', follow);
    },
  };
}
