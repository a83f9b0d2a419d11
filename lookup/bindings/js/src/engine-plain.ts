// Starts the library for the plain entry: as JavaScript, with no tables.
import { type Exports, imports } from "./host.js";

export async function start(): Promise<Exports> {
  return instantiate(imports);
}
