// Starts the library for the main entry: as WebAssembly, with SQLite and the classic table.
import { bytesOf, type Exports, imports, memoryOf, type Native } from "./host.js";

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const { exports } = (await WebAssembly.instantiate(bytesOf(atob(UNPACKER)), imports)).instance;
  const packed = bytesOf(atob(PACKED_MODULE));
  const place = (exports.sbrk as Native)(packed.length);
  new Uint8Array(memoryOf(exports)).set(packed, place);
  const unpacked = (exports.unpack as Native)(place, packed.length, MODULE_SIZE);
  return WebAssembly.compile(new Uint8Array(memoryOf(exports), unpacked, MODULE_SIZE));
}

export async function start(): Promise<Exports> {
  return (await WebAssembly.instantiate(await (compiled ??= compile()), imports)).exports;
}
