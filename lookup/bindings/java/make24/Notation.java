package make24;

/** How an expression is written. The order is that of make24.h. */
public enum Notation { ASCII, UNICODE, LATEX }
