"""What can fail. A wrong answer and an unsolvable hand are results, not failures."""


class Error(Exception):
    """The base of this package's exceptions."""


class BadInputError(Error, ValueError):
    """Text or an argument that cannot be read."""


class OutsideRulesError(Error, ValueError):
    """A hand, target or move that the game's rules exclude."""


class UnreadableTableError(Error):
    """A table that is missing, empty, foreign, truncated, damaged or of a newer format."""


class EmptyPoolError(Error, LookupError):
    """No puzzle matches the dealing options."""


class TooLargeError(Error, ValueError):
    """Input past a stated limit, or a number that does not fit."""


class ClosedError(Error, ValueError):
    """The game, dealer or round has been closed."""
