"""scripts/build-python runs these tests in a folder outside the checkout, on the installed package."""

import importlib.metadata
import importlib.resources
import json
import os
import pickle
import re
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from fractions import Fraction
from itertools import islice
from pathlib import Path

import make24

SOURCE = Path(os.environ["MAKE24_SOURCE_DIR"])


def cases(name):
    lines = (SOURCE / "tests" / "cases" / name).read_text(encoding="utf-8").split("\n")
    rows = [line.split("\t") for line in lines if line and not line.startswith("#")][1:]
    assert rows, name
    return rows


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def program(*arguments):
    return [json.loads(line) for line in run(os.environ["MAKE24_PROGRAM"], *arguments, "--json").splitlines()]


class PackageTest(unittest.TestCase):
    def setUp(self):
        self.table = make24.Table()
        self.addCleanup(self.table.close)

    def test_every_answer_case_gets_its_reason(self):
        for hand, answer, reason in cases("answers.tsv"):
            verdict = self.table.check(hand, answer)
            self.assertEqual((verdict.reason, bool(verdict)), (reason, reason == "correct"), answer)

    def test_every_hand_case_gets_its_reading(self):
        for typed, reading in cases("hands.tsv"):
            if reading.startswith("error"):
                with self.assertRaises((make24.BadInputError, make24.OutsideRulesError), msg=typed):
                    self.table.lookup(typed)
            else:
                self.assertEqual(" ".join(map(str, self.table.parse_hand(typed))), reading, typed)

    def test_seeded_deals_are_the_programs(self):
        for seed, options, flags in [
            ("2026-01-01", {}, ""),
            ("二十四 🂡", {"level": "hard"}, "--level hard"),
            ("a", {"min_solutions": 2, "max_solutions": 3}, "--min-solutions 2 --max-solutions 3"),
            ("b", {"needs_fractions": True}, "--needs-fractions yes"),
            ("c", {"unsolvable_share": 0.3, "weighting": "deck"}, "--unsolvable-share 30% --weighting deck"),
            ("d", {"unsolvable_share": "natural"}, "--unsolvable-share natural"),
        ]:
            expected = program("deal", "--seed", seed, "--count", "1500", *flags.split())
            dealt = islice(self.table.dealer(seed=seed, **options), 1500)
            for ours, theirs in zip(dealt, expected, strict=True):
                plain = json.loads(json.dumps(asdict(ours)))
                self.assertEqual({key: plain[key] for key in theirs}, theirs)
        self.assertGreater(len({next(self.table.dealer()) for _ in range(20)}), 1)

    def test_the_table_and_the_version_are_the_programs(self):
        [info] = program("info")
        self.assertEqual((self.table.digest, self.table.rules), (info["digest"], info["rules"]))
        self.assertEqual(make24.Table(make24.CLASSIC_PATH).digest, info["digest"])
        self.assertEqual(importlib.metadata.version("make24"), make24.__version__)
        self.assertIn(make24.__version__, run(os.environ["MAKE24_PROGRAM"], "--version"))
        self.assertTrue(importlib.resources.files("make24").joinpath("py.typed").is_file())
        self.assertTrue(make24.CLASSIC_PATH.is_relative_to(sys.prefix))

    def test_the_command_keeps_the_programs_exit_status_and_signals(self):
        command = [sys.executable, "-m", "make24"]
        self.assertEqual(subprocess.run([*command, "solve", "1111"], capture_output=True).returncode, 1)
        with subprocess.Popen([*command, "deal", "--count=100000"], stdout=subprocess.PIPE) as dealing:
            dealing.stdout.close()
        self.assertEqual(dealing.returncode, -signal.SIGPIPE)

    def test_results_are_plain_values(self):
        puzzle = self.table.lookup(iter([8, 3, 8, 3]))
        self.assertEqual(pickle.loads(pickle.dumps(puzzle)), puzzle)
        self.assertEqual(
            (puzzle.solutions, puzzle.needed_operators, puzzle.deals), (("8/(3-8/3)",), "-/", 36)
        )
        self.assertEqual(self.table.check("3388", "8/(3-8/3)").rank, 1)
        self.assertEqual(self.table.check("3388", "3/8-3-8").value, Fraction(-85, 8))
        self.assertEqual(self.table.check("3388", "8÷÷3").position, 3)
        hint = self.table.hint([Fraction(1, 3), 8])
        self.assertEqual((hint.step.left, hint.step.operator, hint.step.right), (8, "/", Fraction(1, 3)))
        self.assertEqual((hint.step.text, hint.left_index, hint.right_index), ("8/(1/3)", 1, 0))
        self.assertEqual(self.table.hint([20, -4]).step.result, 24)
        self.assertIsNone(self.table.hint("1 1").step)
        self.assertEqual(
            [step.result for step in make24.steps("8/(3-8/3)")], [Fraction(8, 3), Fraction(1, 3), 24]
        )
        self.assertIn(r"8 \div", make24.reprint("8/(3-8/3)", notation="latex"))

    def test_another_table_opens_and_a_damaged_one_does_not(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "十.db")
            program("generate", "--deck=1-9x3", "--cards=3", "--target=10,11", "--keep=one", "-o", path)
            data = path.read_bytes()
            for other in make24.Table(path, validate=True), make24.Table.from_bytes(bytearray(data)):
                self.assertTrue(other.check([1, 2, 5], "1*2*5", target=10))
                self.assertIsNone(other.lookup([1, 2, 5], target=11).level)
                self.assertRaisesRegex(make24.Error, "target", other.lookup, [1, 2, 5])
            self.assertRaises(make24.BadInputError, make24.Table, f"{path}\0.old")
        self.assertRaisesRegex(make24.UnreadableTableError, "十.db", make24.Table, path)
        damaged = make24.CLASSIC_PATH.read_bytes().replace(b"8/(3-8/3)", b"9/(3-8/3)")
        for bad in b"", b"text", data[:-1], damaged:
            self.assertRaises(make24.UnreadableTableError, make24.Table.from_bytes, bad)

    def test_bad_arguments_are_refused_by_name(self):
        table = self.table
        for call, kind, cause in [
            (lambda: table.lookup([1, 2, 3, 14]), make24.OutsideRulesError, "14"),
            (lambda: table.lookup([1, 2, 3, 4], target=25), make24.OutsideRulesError, "25"),
            (lambda: table.lookup([1, 2, 3, 2**32 + 4]), make24.TooLargeError, "32 bits"),
            (lambda: table.lookup([1, 2, 3, 4.5]), TypeError, "card"),
            (lambda: table.lookup(b"1234"), TypeError, "bytes"),
            (lambda: table.hint(b"46"), TypeError, "bytes"),
            (lambda: table.check("1234", None), TypeError, "answer"),
            (lambda: make24.steps("1/0"), make24.BadInputError, "zero"),
            (lambda: make24.reprint("1+2", notation="roman"), make24.BadInputError, "roman"),
            (lambda: table.dealer(level="brutal"), make24.BadInputError, "brutal"),
            (lambda: table.dealer(min_solutions=1000), make24.EmptyPoolError, "."),
        ]:
            self.assertRaisesRegex(kind, cause, call)
        for answer in "1*2*3*4\0+1", "1*2*\ud8003*4":
            self.assertEqual(table.check("1234", answer).reason, "syntax")

    def test_a_closed_table_or_dealer_says_so(self):
        with make24.Table() as table:
            dealer = table.dealer()
        table.close()
        self.assertRaises(make24.ClosedError, table.lookup, "1234")
        with dealer:
            self.assertTrue(next(dealer).solvable)
        self.assertRaises(make24.ClosedError, next, dealer)

    def test_threads_share_a_table_and_a_dealer(self):
        dealer = self.table.dealer()

        def play(_):
            puzzle = next(dealer)
            return puzzle.hand, self.table.check(puzzle.hand, puzzle.solutions[0]).rank

        with ThreadPoolExecutor(8) as pool:
            ranks = dict(pool.map(play, range(1362)))
        self.assertEqual(list(ranks.values()), [1] * 1362)

    def test_a_table_may_be_closed_under_other_threads(self):
        started = threading.Barrier(5)

        def look_up_until_closed():
            started.wait()
            while self.table.lookup([3, 3, 8, 8]).solvable:
                pass

        with ThreadPoolExecutor(4) as pool:
            readers = [pool.submit(look_up_until_closed) for _ in range(4)]
            started.wait()
            self.table.close()
        for reader in readers:
            self.assertIsInstance(reader.exception(), make24.ClosedError)

    def test_the_readmes_examples_print_what_they_say(self):
        readme = (SOURCE / "lookup" / "python" / "README.md").read_text(encoding="utf-8")
        examples = re.findall(r"```python\n(.*?)```", readme, re.DOTALL)
        self.assertEqual(len(examples), 3)
        [commands] = re.findall(r"```sh\n(make24 .*?)```", readme, re.DOTALL)
        run("bash", "-eo", "pipefail", "-c", f'make24() {{ "$MAKE24_PROGRAM" "$@"; }}; {commands}')
        for code in examples:
            self.assertEqual(
                run(sys.executable, "-c", code).splitlines(), re.findall(r"print.*  # (.*)", code)
            )
