// The entry of `bundle/qttt.js`. Its exports become the global `qttt`. Only `load` is public:
// `compile` is for the game's own page, which hands the module to its worker.

export { load } from "./api";
export { compile } from "./platform/library-module";
