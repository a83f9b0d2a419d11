// pack.js fills these in. As text, the modules need no fetch, and no help from a bundler.

declare const VERSION: string;
/** The module made from unpack.c, in base64. */
declare const UNPACKER: string;
/** The library's module, packed with LZMA and in base64, and its size when unpacked. */
declare const PACKED_MODULE: string;
declare const MODULE_SIZE: number;
/** The library without tables, as wasm2js translates it. Only the plain entry has it. */
declare function instantiate(imports: object): import("./host.js").Exports;
