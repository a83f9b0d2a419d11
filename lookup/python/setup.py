"""Builds the C API and the program with CMake for a wheel, and puts the C++ sources into an sdist."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist

try:
    from setuptools.command.bdist_wheel import bdist_wheel
except ImportError:  # before setuptools 70.1
    from wheel.bdist_wheel import bdist_wheel  # type: ignore[no-redef]

HERE = Path(__file__).resolve().parent
# An sdist holds, in this folder, the parts of the checkout that are compiled.
BUNDLED = "source"
ROOT = HERE / BUNDLED if (HERE / BUNDLED).is_dir() else HERE.parent.parent
LOOKUP = ROOT / "lookup"
CLASSIC = ROOT / "data" / "classic.db"
BUILD = ROOT / "build-python"
OUTPUT = BUILD / "output"
LEFT_OUT = """\
make24 was installed without its program, so it cannot generate tables. The Python library is whole.
The program needs a POSIX system, Boost.Program_options, nlohmann-json and Kainjow's Mustache
(Debian: libboost-program-options-dev nlohmann-json3-dev libkainjow-mustache-dev). Install those, and then
make24 again, with pip's --force-reinstall --no-cache-dir. CMake said:

"""


def read_version() -> str:
    if not CLASSIC.is_file():
        sys.exit(f"{CLASSIC} is missing: make24 builds only from its sdist or a whole checkout")
    text = (LOOKUP / "CMakeLists.txt").read_text(encoding="utf-8")
    found = re.search(r"^project\(.* VERSION ([\d.]+)", text, re.MULTILINE)
    if found is None:
        sys.exit("lookup/CMakeLists.txt gives no version")
    return found[1]


def configure(*, program: bool) -> str | None:
    """What CMake says, if it fails."""
    options = [
        f"-DMAKE24_BUILD_GENERATOR={program}",
        "-DMAKE24_BUILD_TESTS=OFF",
        "-DMAKE24_INSTALL=OFF",
        f"-DMAKE24_SQLITE_AMALGAMATION={os.environ.get('MAKE24_SQLITE_AMALGAMATION', '')}",
        *(f"-DCMAKE_{kind}_OUTPUT_DIRECTORY=$<1:{OUTPUT}>" for kind in ("LIBRARY", "RUNTIME")),
        *shlex.split(os.environ.get("CMAKE_ARGS", "")),
    ]
    (BUILD / "CMakeCache.txt").unlink(missing_ok=True)  # it would remember an earlier run's options
    done = subprocess.run(["cmake", "-S", ROOT, "-B", BUILD, *options], stderr=subprocess.PIPE, text=True)
    return done.stderr if done.returncode != 0 else None


def build(target: str) -> None:
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
    options = ["--config", "Release", "--target", target, "--parallel", jobs]
    subprocess.run(["cmake", "--build", BUILD, *options], check=True)


def build_into(package: Path) -> None:
    if shutil.which("cmake") is None:
        sys.exit("make24 needs CMake, a C++20 compiler and SQLite (Debian: cmake g++ libsqlite3-dev)")
    program, note = package / "make24", package / "left-out.txt"
    for stale in program, note:
        stale.unlink(missing_ok=True)
    if (cause := configure(program=True)) is None:
        build("make24")
        shutil.copy(BUILD / "make24", program)
    elif (worse := configure(program=False)) is None:
        print(LEFT_OUT + cause, file=sys.stderr)
        note.write_text(LEFT_OUT + cause, encoding="utf-8")
    else:
        sys.exit(worse)
    build("make24_shared")
    library = next(path for path in OUTPUT.iterdir() if re.fullmatch(r"\w+\.(so|dylib|dll)", path.name))
    shutil.copy(library, package / f"libmake24{library.suffix}")
    shutil.copyfile(CLASSIC, package / "classic.db")


class BuildWithCMake(build_py):
    def run(self) -> None:
        super().run()
        build_into(Path("make24") if self.editable_mode else Path(self.build_lib, "make24"))


class SdistWithSources(sdist):
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:  # type: ignore[override, unused-ignore]
        super().make_release_tree(base_dir, files)
        bundle = Path(base_dir, BUNDLED)
        unused = shutil.ignore_patterns("python", "js", "java", "csharp", "lua", "examples", "build*", "*.md")
        for folder in "lookup", "generator", "data":
            shutil.copytree(ROOT / folder, bundle / folder, ignore=unused)
        shutil.copy(ROOT / "CMakeLists.txt", bundle)


class PlatformDistribution(Distribution):
    def has_ext_modules(self) -> bool:
        return True


class AnyPythonWheel(bdist_wheel):
    """ctypes ties the wheel to a platform, but to no version of Python."""

    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]


setup(
    version=read_version(),
    distclass=PlatformDistribution,
    cmdclass={"build_py": BuildWithCMake, "sdist": SdistWithSources, "bdist_wheel": AnyPythonWheel},
)
