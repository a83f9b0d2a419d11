-- The puzzles of a file that stores no solutions: keep = none.

-- One row for each hand, and a further one for each 900 targets after the first 900. SQLite copies the whole blob
-- to read one mark, so a longer one would slow every query.
CREATE TABLE marks (
  hand         TEXT NOT NULL,
  first_target INTEGER NOT NULL,
  last_target  INTEGER NOT NULL,
  checksum     INTEGER NOT NULL,
  marks        BLOB NOT NULL,  -- an ASCII digit for each target: the fewest cards, or 0 if unsolvable
  PRIMARY KEY (hand, first_target)
) WITHOUT ROWID;

CREATE TABLE places (
  target INTEGER NOT NULL PRIMARY KEY,
  place  INTEGER NOT NULL  -- of its mark in the blob, from 1
) WITHOUT ROWID;

-- What each mark means. `puzzles` takes its columns from here, and not from expressions over the blob, because
-- GROUP BY would otherwise sort a copy of the blob with every puzzle.
CREATE TABLE legend (
  mark            INTEGER NOT NULL PRIMARY KEY,
  solvable        INTEGER NOT NULL,
  solution_count  INTEGER,
  needs_fractions INTEGER,
  fewest_cards    INTEGER
);

CREATE VIEW puzzles AS
SELECT hand, target, solvable, solution_count, needs_fractions, NULL AS difficulty, NULL AS level,
  NULL AS needs_add, NULL AS needs_subtract, NULL AS needs_multiply, NULL AS needs_divide, NULL AS needs_power,
  fewest_cards, NULL AS needs_factorial, NULL AS needs_root, NULL AS needs_join
FROM marks CROSS JOIN places ON target BETWEEN first_target AND last_target
  CROSS JOIN legend ON mark = CAST(substr(marks, place, 1) AS INTEGER);

CREATE VIEW solutions AS
SELECT NULL AS hand, NULL AS target, NULL AS rank, NULL AS expression, NULL AS last_operator, NULL AS last_left,
  NULL AS last_right, NULL AS cards_used, NULL AS shape, NULL AS largest_step
WHERE 0;
