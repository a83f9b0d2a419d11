"""Calling the C API through ctypes."""

import operator
import sys
import threading
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import CDLL, POINTER, byref, c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path
from typing import Any, TypeVar

from . import _errors

T = TypeVar("T")

# Each function's arguments and result: handle, int, size_t, string, ints, pointer to a result, void.
_TYPES: dict[str, Any] = {
    "h": c_void_p,
    "i": c_int,
    "z": c_size_t,
    "s": c_char_p,
    "I": POINTER(c_int),
    "*": c_void_p,
    "v": None,
}
_SIGNATURES = {
    ":s": "version",
    "h:v": "error_free table_free puzzle_free verdict_free hint_free steps_free text_free deal_options_free"
    " dealer_free",
    "h:s": "error_message table_digest puzzle_deals puzzle_level puzzle_needed_operators verdict_reason"
    " verdict_message verdict_value step_text step_equation step_left step_operator step_right step_result",
    "h:i": "puzzle_target puzzle_solvable puzzle_solution_count puzzle_needs_fractions puzzle_difficulty"
    " verdict_correct verdict_rank verdict_position hint_solvable hint_left_index hint_right_index",
    "h:z": "table_rule_count puzzle_card_count puzzle_stored_count steps_count",
    "h:I": "puzzle_cards",
    "h:h": "hint_step",
    "hz:s": "table_rule_key table_rule_value puzzle_solution",
    "hz:h": "steps_at",
    "**:i": "open_builtin deal_options_new",
    "h**:i": "default_target deal",
    "si**:i": "open list_steps reprint",
    "sz**:i": "open_bytes",
    "hsIz**:i": "parse_hand",
    "hIzi**:i": "lookup",
    "hIzis**:i": "check",
    "hsii**:i": "find_hint",
    "hss*:i": "deal_options_set",
    "hh**:i": "dealer_new",
}
_EXCEPTIONS: dict[int, type[Exception]] = {
    1: _errors.BadInputError,
    2: _errors.OutsideRulesError,
    3: _errors.UnreadableTableError,
    4: _errors.EmptyPoolError,
    5: _errors.TooLargeError,
    100: MemoryError,
}


def _load() -> dict[str, Any]:
    suffix = {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")
    try:
        library = CDLL(str(Path(__file__).with_name(f"libmake24{suffix}")))
    except OSError as error:
        raise ImportError(f"make24 cannot load its library: {error}") from error
    functions = {}
    for signature, names in _SIGNATURES.items():
        arguments, result = signature.split(":")
        for name in names.split():
            function = functions[name] = library[f"make24_{name}"]
            function.argtypes = [_TYPES[letter] for letter in arguments]
            function.restype = _TYPES[result]
    return functions


_FUNCTIONS = _load()


def get(name: str, *arguments: object) -> Any:
    """Calls `make24_NAME`, a function that cannot fail."""
    result = _FUNCTIONS[name](*arguments)
    return result.decode(errors="replace") if isinstance(result, bytes) else result


def call(name: str, *arguments: object) -> None:
    """Calls a function that returns a status, adding its last argument, the place for an error."""
    error = c_void_p()
    status = _FUNCTIONS[name](*arguments, byref(error))
    if status != 0:
        message = get("error_message", error)
        get("error_free", error)
        raise _EXCEPTIONS.get(status, _errors.Error)(message)


def make(name: str, *arguments: object) -> c_void_p:
    """Calls a function whose last argument before the error receives a handle, and returns that."""
    handle = c_void_p()
    call(name, *arguments, byref(handle))
    return handle


def consume(kind: str, handle: c_void_p, read: Callable[[c_void_p], T]) -> T:
    """Reads a handle of type `make24_KIND`, and frees it."""
    try:
        return read(handle)
    finally:
        get(f"{kind}_free", handle)


def text(name: str, value: str) -> bytes:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a str, not {type(value).__name__}")
    # A zero byte would cut the text short and hide the rest, so it goes as the symbol for one.
    return value.replace("\0", "\N{SYMBOL FOR NULL}").encode(errors="surrogatepass")


def integer(name: str, value: int) -> int:
    """Refuses what ctypes would silently wrap."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an int, not {type(value).__name__}")
    number = operator.index(value)
    if c_int(number).value != number:
        raise _errors.TooLargeError(f"{name} must fit in 32 bits")
    return number


class Owner:
    """A lasting handle. The lock keeps one thread from closing it while another uses it."""

    def __init__(self, kind: str, handle: c_void_p) -> None:
        self._kind = kind
        self._handle = handle
        self._lock = threading.RLock()
        self._free = weakref.finalize(self, get, f"{kind}_free", handle)
        # A daemon thread may still be using it at exit.
        self._free.atexit = False  # type: ignore[misc, unused-ignore]

    @contextmanager
    def borrow(self) -> Iterator[c_void_p]:
        with self._lock:
            if not self._free.alive:
                raise _errors.ClosedError(f"the {self._kind} is closed")
            yield self._handle

    def close(self) -> None:
        with self._lock:
            self._free()
