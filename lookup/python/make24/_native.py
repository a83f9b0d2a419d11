"""Calling the C API through ctypes."""

import sys
import threading
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import CDLL, POINTER, byref, c_char_p, c_int, c_size_t, c_void_p, string_at
from pathlib import Path
from typing import Any, TypeVar

from . import _errors

T = TypeVar("T")
C = TypeVar("C", bound="Closable")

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
    "h:v": "error_free table_free puzzle_free puzzles_free nearest_free verdict_free hint_free steps_free"
    " text_free round_free deal_options_free dealer_free",
    "h:s": "error_message table_digest puzzle_deals puzzle_level puzzle_needed_operators nearest_value"
    " nearest_distance nearest_solution verdict_reason verdict_detail verdict_cards verdict_message"
    " verdict_value verdict_distance step_text step_equation step_left step_operator step_right step_result"
    " round_solution verdict_solution_key",
    "h:i": "puzzle_target puzzle_solvable puzzle_solution_count puzzle_needs_fractions puzzle_fewest_cards"
    " puzzle_difficulty verdict_correct verdict_rank verdict_position hint_solvable hint_left_index"
    " hint_right_index round_undo",
    "h:z": "table_rule_count puzzle_card_count puzzle_stored_count puzzles_count steps_count round_moves"
    " round_slot_count dealer_position",
    "h:I": "puzzle_cards puzzle_fall",
    "h:h": "hint_step",
    "hz:s": "table_rule_key table_rule_value puzzle_solution puzzle_fall_rank puzzle_fall_suit round_value"
    " round_readings",
    "hz:h": "steps_at puzzles_at",
    "hzi:s": "round_expression",
    "**:i": "open_builtin list_presets deal_options_new",
    "h**:i": "default_target only_target deal",
    "si**:i": "open list_steps reprint",
    "sz**:i": "open_bytes",
    "ss**:i": "open_rules",
    "hsIz**:i": "parse_hand",
    "hIzi**:i": "lookup solve find_nearest round_new round_new_in_order round_hint",
    "hIzii**:i": "reachable_targets",
    "hIziss**:i": "check_in",
    "hsiIzi**:i": "find_new_hint",
    "hzszsi**:i": "round_move",
    "hzi*:i": "round_play_as",
    "hss*:i": "deal_options_set",
    "hh**:i": "dealer_new",
    "hz**:i": "deal_many",
    "hhz**:i": "list_puzzles",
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


def make_text(name: str, *arguments: object) -> str:
    """The same as `make`, for a function that gives text."""
    return consume("text", make(name, *arguments), string_at).decode()


class Owner:
    """A lasting handle. The lock keeps one thread from closing it while another uses it."""

    def __init__(self, kind: str, handle: c_void_p, name: str | None = None) -> None:
        self._name = name or kind
        self._handle = handle
        self._lock = threading.RLock()
        self._free = weakref.finalize(self, get, f"{kind}_free", handle)
        # A daemon thread may still be using it at exit.
        self._free.atexit = False  # type: ignore[misc, unused-ignore]

    @contextmanager
    def borrow(self) -> Iterator[c_void_p]:
        with self._lock:
            if not self._free.alive:
                raise _errors.ClosedError(f"the {self._name} is closed")
            yield self._handle

    def close(self) -> None:
        with self._lock:
            self._free()


class Closable:
    def __init__(self, *, _owner: Owner) -> None:
        self._owner = _owner

    def close(self) -> None:
        """Frees it now, and not when it is garbage collected."""
        self._owner.close()

    def __enter__(self: C) -> C:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
