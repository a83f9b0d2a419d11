/** Later releases may add codes. */
export type ErrorCode =
  | "bad_input"
  | "outside_rules"
  | "unreadable_table"
  | "empty_pool"
  | "too_large"
  | "out_of_memory"
  | "closed"
  | "internal_error";

/** Every failure of this package. A wrong answer and an unsolvable hand are results, not failures. */
export class Make24Error extends Error {
  override readonly name = "Make24Error";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    // The plain entry's classes become functions, which cannot otherwise extend Error.
    Object.setPrototypeOf(this, new.target.prototype);
    this.code = code;
  }
}
