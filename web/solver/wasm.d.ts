// `#wasm`, which package.json maps to the module's file for the bundler, and to wasm/bytes.js in Node.
declare const bytes: Uint8Array<ArrayBuffer>;
export default bytes;
