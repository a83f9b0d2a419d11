#!/usr/bin/env bash
# Builds week.db for week.cpp: Countdown puzzles that get harder from Monday to Sunday. Usage: build.sh [WEEKS]
set -euo pipefail

make24 deal --preset countdown --count $((7 * ${1:-52})) --seed 2027 |
  make24 generate --preset countdown --puzzles - -o pool.db

# ntile cuts the pool into seven equal bands. Each week takes the next puzzle of every band.
make24 query pool.db --raw "
  SELECT hand, target
  FROM (SELECT *, ntile(7) OVER (ORDER BY difficulty, number) AS weekday FROM numbered_puzzles)
  ORDER BY row_number() OVER (PARTITION BY weekday ORDER BY number), weekday" |
  make24 generate --preset countdown --puzzles - -o week.db
