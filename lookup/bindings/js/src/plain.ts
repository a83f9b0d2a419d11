// The entry "make24/plain", which the main entry includes.
export type { Dealer } from "./dealer.js";
export { type ErrorCode, Make24Error } from "./errors.js";
export { Game } from "./game.js";
export type { Round } from "./round.js";
export type * from "./types.js";

/** Such as "1.2.0". */
export const version: string = VERSION;
