// What the solver's import of `#wasm` gives in Node, so that it runs from its sources, unbuilt.
import { readFileSync } from 'node:fs';

export default readFileSync(new URL('divisor-game.wasm', import.meta.url));
