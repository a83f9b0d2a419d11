import { version as embeddedVersion } from "./embedded.js";

export type { Dealer } from "./dealer.js";
export { type ErrorCode, Make24Error } from "./errors.js";
export { Table } from "./table.js";
export type {
  DealOptions,
  Hand,
  Hint,
  Level,
  Notation,
  NotationOption,
  Operator,
  Puzzle,
  Reason,
  Step,
  TargetOption,
  Verdict,
} from "./types.js";

/** Such as "1.0.0". */
export const version: string = embeddedVersion;
