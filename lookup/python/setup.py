"""Builds the C API with CMake for a wheel, and puts the C++ sources into an sdist."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import cast

from setuptools import Distribution, setup
from setuptools.command.build import build as build_command
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist

try:
    from setuptools.command.bdist_wheel import bdist_wheel
except ImportError:  # before setuptools 70.1
    from wheel.bdist_wheel import bdist_wheel  # type: ignore[no-redef]

HERE = Path(__file__).resolve().parent
# An sdist holds, in this folder, the parts of the checkout that the library is built from.
BUNDLED = "source"
ROOT = HERE / BUNDLED if (HERE / BUNDLED).is_dir() else HERE.parent.parent
LOOKUP = ROOT / "lookup"
CLASSIC = ROOT / "data" / "classic.db"


def read_version() -> str:
    if not CLASSIC.is_file():
        sys.exit(f"{CLASSIC} is missing: make24 builds only from its sdist or a whole checkout")
    text = (LOOKUP / "CMakeLists.txt").read_text(encoding="utf-8")
    found = re.search(r"^project\(.* VERSION ([\d.]+)", text, re.MULTILINE)
    if found is None:
        sys.exit("lookup/CMakeLists.txt gives no version")
    return found[1]


def build_library(folder: Path) -> Path:
    if shutil.which("cmake") is None:
        sys.exit("make24 needs CMake, a C++20 compiler and SQLite (Debian: cmake g++ libsqlite3-dev)")
    output = folder / "library"
    options = [f"-DCMAKE_{kind}_OUTPUT_DIRECTORY=$<1:{output}>" for kind in ("LIBRARY", "RUNTIME")]
    options.append(f"-DMAKE24_SQLITE_AMALGAMATION={os.environ.get('MAKE24_SQLITE_AMALGAMATION', '')}")
    options += ["-DMAKE24_BUILD_EXAMPLES=OFF", "-DMAKE24_INSTALL=OFF"]
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
    subprocess.run(["cmake", "-S", LOOKUP, "-B", folder, *options], check=True)
    subprocess.run(
        ["cmake", "--build", folder, "--config", "Release", "--target", "make24_shared", "--parallel", jobs],
        check=True,
    )
    return next(path for path in output.iterdir() if re.fullmatch(r"(lib)?make24\.(so|dylib|dll)", path.name))


class BuildWithLibrary(build_py):
    def run(self) -> None:
        super().run()
        package = Path("make24") if self.editable_mode else Path(self.build_lib, "make24")
        build = cast(build_command, self.get_finalized_command("build"))
        library = build_library(Path(build.build_temp).resolve())
        shutil.copy(library, package / f"libmake24{library.suffix}")
        shutil.copyfile(CLASSIC, package / "classic.db")


class SdistWithSources(sdist):
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:  # type: ignore[override, unused-ignore]
        super().make_release_tree(base_dir, files)
        bundle = Path(base_dir, BUNDLED)
        unused = shutil.ignore_patterns("python", "js", "java", "csharp", "examples", "build*", "*.md")
        shutil.copytree(LOOKUP, bundle / "lookup", ignore=unused)
        shutil.copytree(ROOT / "data" / "rules", bundle / "data" / "rules")
        shutil.copy(CLASSIC, bundle / "data")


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
    cmdclass={"build_py": BuildWithLibrary, "sdist": SdistWithSources, "bdist_wheel": AnyPythonWheel},
)
