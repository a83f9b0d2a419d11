package make24;

/** A failed call. A wrong answer and an unsolvable hand are results, not failures. */
public final class Make24Exception extends RuntimeException {
  public static final int BAD_INPUT = 1, OUTSIDE_RULES = 2, UNREADABLE_TABLE = 3, EMPTY_POOL = 4, TOO_LARGE = 5;
  private static final long serialVersionUID = 1;

  /** A make24_status, such as those above. */
  public final int status;

  Make24Exception(int status, String message) {
    super(message);
    this.status = status;
  }
}
