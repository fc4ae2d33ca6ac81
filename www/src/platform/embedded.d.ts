// `cargo xtask build` supplies these modules, since a page opened from disk can't fetch a file.

declare module "embedded:engine" {
  /** The page's WebAssembly module, gzipped and then in base64. */
  const packed: string;
  export default packed;
}

declare module "embedded:library" {
  /** The same for the module that has the search. */
  const packed: string;
  export default packed;
}

declare module "embedded:worker" {
  /** The bundled text of `worker/main.ts`. */
  const source: string;
  export default source;
}
