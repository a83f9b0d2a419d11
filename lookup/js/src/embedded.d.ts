// pack.js writes embedded.js.

export const version: string;
/** The WebAssembly module, gzipped and in base64: as text it needs no fetch, and no help from a bundler. */
export const packedModule: string;
