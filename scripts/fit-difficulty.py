#!/usr/bin/python3
"""Fit the difficulty model to players' solving times, and write its weights.

Needs NumPy and SciPy (Debian: python3-scipy). generator/rating/README.md explains the model.
"""

import argparse
import csv
import math
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

# The matrices are tiny, and one thread always adds in the same order.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special, stats  # type: ignore[import-untyped]

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]

ROOT = Path(__file__).resolve().parent.parent
WEIGHTS = ROOT / "lookup" / "play" / "cost" / "weights.hpp"
FEATURES = WEIGHTS.with_name("features.hpp")
RIDGE = 0.01  # holds back the weights of features that few hands have
FOLDS = 10
SHUFFLES = 5
FEWEST_HANDS = 100


class FitError(Exception):
    """A cause to show to the user."""


@dataclass(frozen=True)
class Model:
    """Every writing of every solvable classic hand, as the product sees it. Costs are in bits."""

    unit: int
    points_per_bit: int
    features: list[tuple[str, str]]  # name and meaning
    hands: dict[str, int]
    owner: Indexes  # each writing's hand, ascending
    unfitted: Floats
    amounts: Floats  # a row for each writing, a column for each feature

    def costs(self, weights: Floats) -> tuple[Floats, Floats]:
        """Give each hand's soft minimum, and its gradient in the weights."""
        chances = np.exp2(-self.unfitted - self.amounts @ weights)
        starts = np.flatnonzero(np.diff(self.owner, prepend=-1))
        totals = np.add.reduceat(chances, starts)
        gradient = np.add.reduceat(self.amounts * chances[:, None], starts)
        return -np.log2(totals), gradient / totals[:, None]


def load_model(build: Path) -> Model:
    """Build and run the program that prints the features."""
    if not (build / "CMakeCache.txt").exists():
        subprocess.run(["cmake", "-S", ROOT, "-B", build], check=True, stdout=sys.stderr)
    command = ["cmake", "--build", str(build), "--target", "rating_features"]
    subprocess.run(command, check=True, stdout=sys.stderr)
    program = build / "generator" / "rating_features"
    scale, *rows = (line.split("\t") for line in subprocess.check_output([program], text=True).splitlines())
    writings = [row[1:] for row in rows]
    hands: dict[str, int] = {}
    owner = np.array([hands.setdefault(row[0], len(hands)) for row in writings])
    numbers = np.array([row[1:] for row in writings], dtype=np.float64) / int(scale[1])
    return Model(
        unit=int(scale[1]),
        points_per_bit=int(scale[2]),
        features=re.findall(r"^  (\w+), +// (.*)$", FEATURES.read_text(encoding="utf-8"), re.MULTILINE),
        hands=hands,
        owner=owner,
        unfitted=numbers[:, 0],
        amounts=numbers[:, 1:],
    )


def read_times(path: Path, model: Model) -> tuple[Indexes, Floats]:
    """Give the hands in the file, and their times."""
    times: dict[int, float] = {}
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        reader = csv.DictReader(file, restval="")
        if not {"hand", "seconds"} <= set(reader.fieldnames or []):
            raise FitError(f"{path}: the header must name the columns 'hand' and 'seconds'")
        for row in reader:
            place = f"{path}:{reader.line_num}"
            try:
                hand = " ".join(map(str, sorted(map(int, row["hand"].split()))))
                seconds = float(row["seconds"])
            except ValueError as error:
                raise FitError(f"{place}: {error}") from error
            if hand not in model.hands:
                raise FitError(f"{place}: '{hand}' is not a solvable classic hand")
            if model.hands[hand] in times:
                raise FitError(f"{place}: '{hand}' comes twice")
            if not 0 < seconds < math.inf:
                raise FitError(f"{place}: the time must be a positive number")
            times[model.hands[hand]] = seconds
    if len(times) < FEWEST_HANDS:
        raise FitError(f"{path}: {len(times)} hands are too few to fit; it takes {FEWEST_HANDS}")
    return np.array(list(times)), np.array(list(times.values()))


def fit(model: Model, hands: Indexes, seconds: Floats) -> Floats:
    """Give the weights, rounded as the product holds them.

    A logistic curve of the cost is fitted to each hand's percentile of time, since only the order matters and
    a few hands take twenty times as long as most. The curve's slope and middle are then thrown away.
    """
    percentiles = (stats.rankdata(seconds) - 0.5) / len(seconds)
    count = len(model.features)
    ridge = math.sqrt(RIDGE) * np.eye(count, count + 2)

    def residuals(guess: Floats) -> Floats:
        weights, slope, middle = guess[:count], guess[count], guess[count + 1]
        curve = special.expit(slope * (model.costs(weights)[0][hands] - middle))
        return np.concatenate([curve - percentiles, ridge @ guess])

    def jacobian(guess: Floats) -> Floats:
        weights, slope, middle = guess[:count], guess[count], guess[count + 1]
        cost, gradient = (part[hands] for part in model.costs(weights))
        curve = special.expit(slope * (cost - middle))
        inner = np.column_stack([slope * gradient, cost - middle, np.full(len(hands), -slope)])
        return np.vstack([inner * (curve * (1 - curve))[:, None], ridge])

    start = np.zeros(count + 2)
    start[count:] = 0.5, np.median(model.costs(start[:count])[0])
    result = optimize.least_squares(residuals, start, jacobian, method="lm")
    if not result.success:
        raise FitError(f"the fit did not settle: {result.message}")
    weights: Floats = np.round(result.x[:count] * model.unit) / model.unit
    return weights


def cross_validate(model: Model, hands: Indexes, seconds: Floats, seed: int) -> float:
    """Give the Spearman correlation of the times with percentiles predicted by fits that did not see them."""
    folds = np.random.RandomState(seed).permutation(len(hands)) % FOLDS
    predicted = np.zeros(len(hands))
    for fold in range(FOLDS):
        out = folds == fold
        costs = model.costs(fit(model, hands[~out], seconds[~out]))[0]
        # Each fit has a scale of its own, so places among all the hands are pooled, not costs.
        predicted[out] = stats.rankdata(costs)[hands[out]]
    return float(stats.spearmanr(predicted, seconds)[0])


def header(model: Model, weights: Floats) -> str:
    """Give the text of weights.hpp."""
    points = model.costs(weights)[0] * model.points_per_bit
    medium, hard = (round(float(cut)) for cut in np.quantile(points, [1 / 3, 2 / 3]))
    cells = [f"{round(weight * model.unit)}," for weight in weights]
    width = max(map(len, cells))
    lines = "\n".join(
        f"    {cell:<{width}}  // {name}: {meaning}"
        for cell, (name, meaning) in zip(cells, model.features, strict=True)
    )
    return f"""\
// Generated by scripts/fit-difficulty.py. Do not edit.
#pragma once

#include <array>

#include "play/cost/features.hpp"

namespace make24 {{

// {model.unit} is one bit. A positive weight makes a puzzle harder.
inline constexpr std::array<Cost, kFeatureCount> kWeights{{
{lines}
}};

// These difficulties cut the solvable classic hands into thirds.
inline constexpr int kMediumFrom = {medium};
inline constexpr int kHardFrom = {hard};

}}  // namespace make24
"""


def main() -> int:
    """Run the command."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("times", type=Path, help="a CSV file with the columns 'hand' and 'seconds'")
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="the CMake build folder")
    parser.add_argument("-o", "--output", type=Path, default=WEIGHTS, help="the header to write")
    arguments = parser.parse_args()
    try:
        model = load_model(arguments.build.resolve())
        hands, seconds = read_times(arguments.times, model)
        scores = [cross_validate(model, hands, seconds, seed) for seed in range(SHUFFLES)]
        weights = fit(model, hands, seconds)
        arguments.output.write_text(header(model, weights), encoding="utf-8")
    except (FitError, OSError, csv.Error, subprocess.CalledProcessError) as error:
        print(f"fit-difficulty: {error}", file=sys.stderr)
        return 2
    fitted = stats.spearmanr(model.costs(weights)[0][hands], seconds)[0]
    print(f"{len(weights)} weights fitted to {len(hands)} hands, written to {arguments.output}")
    print(f"Spearman on the hands fitted: {fitted:.3f}")
    print(
        f"Spearman on hands left out:   {np.mean(scores):.3f}"
        f" ({FOLDS} folds, {SHUFFLES} shuffles: {min(scores):.3f} to {max(scores):.3f})"
    )
    return 0


if __name__ == "__main__":
    sys.exit(main())
