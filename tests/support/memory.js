// Import this before the package is first called, to watch the wasm instances that it makes.

/** The exports of each, oldest first. */
export const instances = [];

WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(module) {
    super(module);
    instances.push(this.exports);
  }
};
