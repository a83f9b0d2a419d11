-- The puzzles of a file that stores solutions: keep = all or one.

-- One row for each stored solution, or one without an expression for a puzzle that has none. The row of rank 1
-- also holds the puzzle's figures, so that a single index search gives everything.
CREATE TABLE entries (
  hand           TEXT NOT NULL,
  target         INTEGER NOT NULL,
  rank           INTEGER NOT NULL,
  expression     TEXT,
  solution_count INTEGER,
  fewest_cards   INTEGER,  -- 0 if unsolvable
  rating         INTEGER,  -- needs_fractions + 2 * level + 8 * needed operators + 65536 * difficulty
  checksum       INTEGER,
  cards_left     INTEGER,
  largest_step   INTEGER,  -- NULL if no step is larger than the target
  last_operator  TEXT,
  last_left      INTEGER,  -- text such as '1/3' when not whole, and so are last_right and largest_step
  last_right     INTEGER,
  PRIMARY KEY (hand, target, rank)
) WITHOUT ROWID;

CREATE VIEW puzzles AS
SELECT hand, target, fewest_cards > 0 AS solvable, solution_count,
  coalesce(rating & 1, CASE WHEN fewest_cards THEN (SELECT 0 FROM rules WHERE key = 'fractions' AND value = 'no') END)
    AS needs_fractions,
  rating >> 16 AS difficulty,
  CASE rating >> 1 & 3 WHEN 0 THEN 'easy' WHEN 1 THEN 'medium' WHEN 2 THEN 'hard' END AS level,
  rating >> 3 & 1 AS needs_add, rating >> 4 & 1 AS needs_subtract, rating >> 5 & 1 AS needs_multiply,
  rating >> 6 & 1 AS needs_divide, rating >> 7 & 1 AS needs_power,
  nullif(fewest_cards, 0) AS fewest_cards,
  rating >> 8 & 1 AS needs_factorial, rating >> 9 & 1 AS needs_root, rating >> 10 & 1 AS needs_join
FROM entries
WHERE rank = 1;

-- For the shape, each digit becomes 0, each run of up to 18 of them one 0, and printf puts letters in their place.
CREATE VIEW solutions AS
SELECT hand, target, rank, expression, last_operator, last_left, last_right,
  (SELECT value FROM rules WHERE key = 'cards') - cards_left AS cards_used,
  printf(replace(replace(replace(replace(replace(replace(replace(
    ltrim(zeros, '-'), '00', '0'), '00', '0'), '00', '0'), '00', '0'), '00', '0'), '(-0)', '0'), '0', '%s'),
    'a', 'b', 'c', 'd', 'e', 'f') AS shape,
  CASE WHEN typeof(largest_step) = 'text' THEN 1.0 * largest_step / substr(largest_step, instr(largest_step, '/') + 1)
    WHEN last_operator IS NOT NULL THEN coalesce(largest_step, abs(target)) END AS largest_step
FROM (SELECT *, replace(replace(replace(replace(replace(replace(replace(replace(replace(
    expression, '1', '0'), '2', '0'), '3', '0'), '4', '0'), '5', '0'), '6', '0'), '7', '0'), '8', '0'), '9', '0') AS zeros
  FROM entries)
WHERE expression IS NOT NULL;
