-- The tables of a make24 file and the views that give its rows their public shape. README.md is the
-- specification. SQLite 3.32 must be able to parse every statement.

CREATE TABLE meta (
  key   TEXT NOT NULL PRIMARY KEY,
  value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE rules (
  key   TEXT NOT NULL PRIMARY KEY,
  value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE hands (
  hand             TEXT NOT NULL PRIMARY KEY,  -- ascending values joined by spaces
  deals            INTEGER NOT NULL,           -- ways to draw it from the deck
  solvable_targets INTEGER NOT NULL,
  card1 INTEGER, card2 INTEGER, card3 INTEGER, card4 INTEGER, card5 INTEGER, card6 INTEGER
) WITHOUT ROWID;

CREATE TABLE targets (
  target         INTEGER NOT NULL PRIMARY KEY,
  solvable       INTEGER NOT NULL,  -- hands
  solvable_deals INTEGER NOT NULL,
  solutions      INTEGER NOT NULL   -- stored ones
);

-- One row for each stored solution, or one without an expression for a puzzle that has none. The row of rank 1
-- also holds the puzzle's figures, so that a single index search gives everything.
CREATE TABLE entries (
  hand            TEXT NOT NULL,
  target          INTEGER NOT NULL,
  rank            INTEGER NOT NULL,
  expression      TEXT,
  solvable        INTEGER,
  solution_count  INTEGER,
  needs_fractions INTEGER,
  needs_operators INTEGER,  -- bits: 1 +, 2 -, 4 *, 8 /, 16 ^
  difficulty      INTEGER,
  level           INTEGER,  -- 0 easy, 1 medium, 2 hard
  last_operator   TEXT,
  last_left       INTEGER,  -- text such as '1/3' when not whole
  last_right      INTEGER,
  PRIMARY KEY (hand, target, rank)
) WITHOUT ROWID;

CREATE VIEW puzzles AS
SELECT hand, target, solvable, solution_count, needs_fractions, difficulty,
       CASE level WHEN 0 THEN 'easy' WHEN 1 THEN 'medium' WHEN 2 THEN 'hard' END AS level,
       (needs_operators & 1) > 0 AS needs_add,
       (needs_operators & 2) > 0 AS needs_subtract,
       (needs_operators & 4) > 0 AS needs_multiply,
       (needs_operators & 8) > 0 AS needs_divide,
       (needs_operators & 16) > 0 AS needs_power
FROM entries
WHERE rank = 1;

CREATE VIEW solutions AS
SELECT hand, target, rank, expression, last_operator, last_left, last_right
FROM entries
WHERE expression IS NOT NULL;
