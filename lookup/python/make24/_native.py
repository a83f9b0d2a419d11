"""Calling the C API through ctypes."""

import sys
import threading
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import CDLL, byref, c_void_p, string_at
from pathlib import Path
from typing import Any, TypeVar

from . import _errors
from ._signatures import SIGNATURES

T = TypeVar("T")
C = TypeVar("C", bound="Closable")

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
    for name, (result, arguments) in SIGNATURES.items():
        function = functions[name] = library[f"make24_{name}"]
        function.restype, function.argtypes = result, arguments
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
