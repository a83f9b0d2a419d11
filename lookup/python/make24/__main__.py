"""The command `make24`, which runs the program inside this package."""

import os
import signal
import sys
from pathlib import Path

PROGRAM = Path(__file__).with_name("make24")
# setup.py writes this in place of a program that it could not build.
LEFT_OUT = Path(__file__).with_name("left-out.txt")


def main() -> None:
    if LEFT_OUT.is_file():
        print(LEFT_OUT.read_text(encoding="utf-8"), file=sys.stderr)
        sys.exit(2)
    for number in signal.SIGPIPE, signal.SIGXFSZ:  # Python ignores these, and the program would inherit that
        signal.signal(number, signal.SIG_DFL)
    os.execv(PROGRAM, ["make24", *sys.argv[1:]])


if __name__ == "__main__":
    main()
