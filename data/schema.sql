-- The tables that every make24 file has. entries.sql or marks.sql adds the puzzles, and FORMAT.md is the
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
  hand             TEXT NOT NULL PRIMARY KEY,  -- values joined by spaces
  deals            INTEGER NOT NULL,           -- ways to draw it from the deck
  solvable_targets INTEGER NOT NULL,
  card1 INTEGER, card2 INTEGER, card3 INTEGER, card4 INTEGER, card5 INTEGER, card6 INTEGER  -- ascending
) WITHOUT ROWID;

CREATE TABLE targets (
  target         INTEGER NOT NULL PRIMARY KEY,
  solvable       INTEGER NOT NULL,  -- hands
  solvable_deals INTEGER NOT NULL,
  solutions      INTEGER NOT NULL   -- stored ones
) WITHOUT ROWID;

CREATE TABLE spread_by_fewest_cards (
  target       INTEGER NOT NULL,
  fewest_cards INTEGER NOT NULL,
  puzzles      INTEGER NOT NULL,
  deals        INTEGER NOT NULL,
  PRIMARY KEY (target, fewest_cards)
) WITHOUT ROWID;

-- The next two are empty unless target-card = yes. Only then do the puzzles of one hand differ in their deals.
CREATE TABLE hand_totals (
  hand                 TEXT NOT NULL PRIMARY KEY,
  total_deals          INTEGER NOT NULL,  -- over all targets
  total_solvable_deals INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE target_totals (
  target      INTEGER NOT NULL PRIMARY KEY,
  copies      INTEGER NOT NULL,  -- in the deck
  total_deals INTEGER NOT NULL   -- over all hands
) WITHOUT ROWID;
