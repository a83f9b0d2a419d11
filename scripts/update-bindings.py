#!/usr/bin/env python3
"""Writes each binding's declarations from make24.h. With --check, it only fails if one is out of date."""

import argparse
import re
import sys
from pathlib import Path
from typing import NamedTuple

LOOKUP = Path(__file__).resolve().parent.parent / "lookup"
NOTICE = "Generated from make24.h by scripts/update-bindings.py."


class Type(NamedTuple):
    python: str
    java: str
    csharp: str


class Function(NamedTuple):
    name: str
    result: Type
    parameters: list[tuple[Type, str]]


POINTER = Type("c_void_p", "Pointer", "IntPtr")
NUMBERS = {
    "int": Type("c_int", "int", "int"),
    "make24_status": Type("c_int", "int", "int"),
    "size_t": Type("c_size_t", "Size", "UIntPtr"),
}
# The first pattern that matches a function's result, or a parameter with its name, gives the type.
RESULTS = NUMBERS | {
    "void": Type("None", "void", "void"),
    r"const char\*": Type("c_char_p", "String", "IntPtr"),  # C# would free a string that it was given
    r"const int\*": POINTER._replace(python="POINTER(c_int)"),
    r"const make24_\w+\*": POINTER,
}
PARAMETERS = {rf"{number} \w+": kind for number, kind in NUMBERS.items()} | {
    r"const char\* \w+": Type("c_char_p", "String", "byte[]"),
    r"const void\* \w+": Type("c_char_p", "byte[]", "byte[]"),
    r"const int\* \w+": Type("c_void_p", "int[]", "int[]"),
    r"int\* cards": Type("c_void_p", "int[]", "[Out] int[]"),
    r"int\* \w+": Type("c_void_p", "IntByReference", "out int"),
    # JNA has no reference to a size_t, which is as wide as a pointer.
    r"size_t\* \w+": Type("c_void_p", "PointerByReference", "out UIntPtr"),
    r"\w+\*\* \w+": Type("c_void_p", "PointerByReference", "out IntPtr"),
    r"(const )?make24_(table|dealer|round)\* \w+": POINTER._replace(csharp="Handle"),
    r"(const )?make24_\w+\* \w+": POINTER,
}


def type_of(text: str, types: dict[str, Type]) -> Type:
    for pattern, kind in types.items():
        if re.fullmatch(pattern, text):
            return kind
    sys.exit(f"no type is known for {text!r} in make24.h")


def functions_of(header: str) -> list[Function]:
    functions = []
    for result, name, listed in re.findall(r"^MAKE24_API ([^(]+?)\s+(\w+)\(([^)]*)\);", header, re.MULTILINE):
        texts = [] if listed == "void" else [" ".join(text.split()) for text in listed.split(",")]
        types = {".*": POINTER} if name.endswith("_free") else PARAMETERS
        parameters = [(type_of(text, types), text.split()[-1]) for text in texts]
        functions.append(Function(name, type_of(result, RESULTS), parameters))
    return functions


def python(functions: list[Function]) -> str:
    rows = "".join(
        f'    "{name.removeprefix("make24_")}": '
        f"({result.python}, [{', '.join(kind.python for kind, _ in parameters)}]),\n"
        for name, result, parameters in functions
    )
    return f'''"""{NOTICE} The result and arguments of each function."""

from ctypes import POINTER, c_char_p, c_int, c_size_t, c_void_p
from typing import Any

SIGNATURES: dict[str, tuple[Any, list[Any]]] = {{
{rows}}}
'''


def java(functions: list[Function]) -> str:
    rows = "".join(
        f"  {result.java} {name}({', '.join(f'{kind.java} {text}' for kind, text in parameters)});\n"
        for name, result, parameters in functions
    )
    return f"""// {NOTICE}
package make24;

import com.sun.jna.IntegerType;
import com.sun.jna.Library;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.ptr.PointerByReference;
import java.util.Collections;

/** JNA loads make24.dll, libmake24.so or libmake24.dylib. */
interface Native extends Library {{
  Native C = com.sun.jna.Native.load(
      "make24", Native.class, Collections.singletonMap(Library.OPTION_STRING_ENCODING, "UTF-8"));

  /** C's size_t. */
  final class Size extends IntegerType {{
    private static final long serialVersionUID = 1;

    public Size() {{ this(0); }}
    Size(int value) {{ super(com.sun.jna.Native.SIZE_T_SIZE, value, true); }}
  }}

{rows}}}
"""


def csharp(functions: list[Function]) -> str:
    rows = "".join(
        f"  [DllImport(Lib, CallingConvention = Cdecl)] public static extern {result.csharp} "
        f"{name}({', '.join(f'{kind.csharp} {text}' for kind, text in parameters)});\n"
        for name, result, parameters in functions
    )
    return f"""// {NOTICE}
using System;
using System.Runtime.InteropServices;
using static System.Runtime.InteropServices.CallingConvention;

namespace Make24 {{

static class Native {{
#if (UNITY_IOS || UNITY_TVOS) && !UNITY_EDITOR
  const string Lib = "__Internal";  // the static library, linked into the app
#else
  const string Lib = "make24";  // make24.dll, libmake24.so or libmake24.dylib
#endif

{rows}}}

}}
"""


def lua(header: str) -> str:
    """LuaJIT reads C, but has no preprocessor."""
    bare = re.sub(
        r"/\*.*?\*/|#ifdef __cplusplus.*?#endif|^#[^\n]*|MAKE24_API ", "", header, flags=re.S | re.M
    )
    rows = "".join(" ".join(row.split()) + ";\n" for row in bare.split(";")[:-1])
    return f'-- {NOTICE}\nlocal ffi = require("ffi")\nffi.cdef([[\n{rows}]])\nreturn ffi.load("make24")\n'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    only_check = parser.parse_args().check
    header = (LOOKUP / "include/make24/make24.h").read_text(encoding="utf-8")
    functions = functions_of(header)
    for name, text in {
        "python/make24/_signatures.py": python(functions),
        "bindings/java/make24/Native.java": java(functions),
        "bindings/csharp/Native.cs": csharp(functions),
        "bindings/lua/make24.lua": lua(header),
    }.items():
        if not only_check:
            (LOOKUP / name).write_text(text, encoding="utf-8", newline="\n")
        elif (LOOKUP / name).read_text(encoding="utf-8") != text:
            sys.exit(f"lookup/{name} is out of date: run scripts/update-bindings.py")


if __name__ == "__main__":
    main()
