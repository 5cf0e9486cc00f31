// What the bundler puts in place of these imports and names.

declare module '*.css' {
  const text: string;
  export default text;
}

declare module '*.py' {
  const text: string;
  export default text;
}

/** The text of `divisor-game.js`. */
declare const WIDGET_SOURCE: string;

/** This library comes without types. */
declare module 'gifenc' {
  type Palette = number[][];
  export function quantize(rgba: Uint8ClampedArray, colours: number): Palette;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function GIFEncoder(): Encoder;
  export interface Encoder {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  }
}
