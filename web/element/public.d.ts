// The types of `divisor-game/element`. JSDoc cannot add to the global maps.
import type { ChangeDetail, DivisorGameElement } from './index.js';

export * from './index.js';

declare global {
  interface HTMLElementTagNameMap {
    'divisor-game': DivisorGameElement;
  }
  interface GlobalEventHandlersEventMap {
    'divisor-game-change': CustomEvent<ChangeDetail>;
  }
}
