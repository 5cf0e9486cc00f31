// What the bundler puts in place of these imports and names.

declare module '*.wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module '*.css' {
  const text: string;
  export default text;
}

/** The text of `divisor-game.js`. */
declare const WIDGET_SOURCE: string;
