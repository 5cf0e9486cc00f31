// The list of views. Each is a folder, whose index.js describes it.
export * as batch from './batch/index.js';
export * as play from './play/index.js';
export * as single from './single/index.js';
export * as table from './table/index.js';
export * as trace from './trace/index.js';
