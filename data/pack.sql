-- What a pack has after schema.sql, entries.sql and views.sql. Its `hands` and `targets` have rows only for the puzzles
-- that it holds, and it always fills `hand_totals` and `target_totals`.

CREATE TABLE numbers (
  hand   TEXT NOT NULL,
  target INTEGER NOT NULL,
  number INTEGER NOT NULL UNIQUE,  -- from 1
  PRIMARY KEY (hand, target)
) WITHOUT ROWID;

CREATE VIEW numbered_puzzles AS
SELECT number, puzzles.* FROM numbers CROSS JOIN puzzles USING (hand, target) ORDER BY number;

-- In views.sql, these five take every hand to have every target.
DROP VIEW solvability_by_target;
CREATE VIEW solvability_by_target AS
SELECT target, puzzles, solvable, total_deals AS deals, solvable_deals, solutions,
  100.0 * solvable / puzzles AS hand_percent, 100.0 * solvable_deals / total_deals AS deal_percent
FROM (SELECT target, count(*) AS puzzles FROM numbers GROUP BY target)
  CROSS JOIN targets USING (target) CROSS JOIN target_totals USING (target);

DROP VIEW solvability;
CREATE VIEW solvability AS
SELECT (SELECT count(*) FROM hands) AS hands, *,
  100.0 * solvable / puzzles AS hand_percent, 100.0 * solvable_deals / deals AS deal_percent
FROM (SELECT (SELECT count(*) FROM numbers) AS puzzles, sum(solvable) AS solvable, sum(total_deals) AS deals,
    sum(solvable_deals) AS solvable_deals, sum(solutions) AS solutions
  FROM targets CROSS JOIN target_totals USING (target));

DROP VIEW solvability_by_card;
CREATE VIEW solvability_by_card AS
SELECT *, 100.0 * solvable / puzzles AS hand_percent, 100.0 * solvable_deals / deals AS deal_percent
FROM (SELECT card, sum((SELECT count(*) FROM numbers WHERE hand = h.hand)) AS puzzles, sum(solvable_targets) AS solvable,
    sum(total_deals) AS deals, sum(total_solvable_deals) AS solvable_deals
  FROM hand_cards h CROSS JOIN hand_totals USING (hand) GROUP BY card);

DROP VIEW solvability_by_pair;
CREATE VIEW solvability_by_pair AS
SELECT *, 100.0 * solvable / puzzles AS hand_percent, 100.0 * solvable_deals / deals AS deal_percent
FROM (SELECT card, other_card, sum((SELECT count(*) FROM numbers WHERE hand = h.hand)) AS puzzles,
    sum(solvable_targets) AS solvable, sum(total_deals) AS deals, sum(total_solvable_deals) AS solvable_deals
  FROM hand_pairs h CROSS JOIN hand_totals USING (hand) GROUP BY card, other_card);

DROP VIEW solvability_by_pattern;
CREATE VIEW solvability_by_pattern AS
SELECT *, 100.0 * solvable / puzzles AS hand_percent, 100.0 * solvable_deals / deals AS deal_percent
FROM (SELECT pattern, sum((SELECT count(*) FROM numbers WHERE hand = h.hand)) AS puzzles, sum(solvable_targets) AS solvable,
    sum(total_deals) AS deals, sum(total_solvable_deals) AS solvable_deals
  FROM hand_patterns h CROSS JOIN hand_totals USING (hand) GROUP BY pattern);
