-- The statistics, which README.md lists. SQLite 3.32 must be able to parse every statement.
--
-- A view across all targets reads no puzzles, only sums that are stored. One with a `target` column starts from
-- `hands`, and CROSS JOIN keeps it so: asking for one target then costs an index search for each hand, not a scan.

-- A puzzle's deals are its hand's times `target_draws`, the ways to draw the target after the hand.
CREATE VIEW drawn_puzzles AS
SELECT *, CASE WHEN (SELECT value = 'no' FROM rules WHERE key = 'target-card') THEN 1 ELSE (
    SELECT copies - (SELECT value = 'deck' FROM rules WHERE key = 'draw') * ((t.target IS card1) + (t.target IS card2)
      + (t.target IS card3) + (t.target IS card4) + (t.target IS card5) + (t.target IS card6))
    FROM hands h CROSS JOIN target_totals t WHERE h.hand = p.hand AND t.target = p.target) END AS target_draws
FROM puzzles p;

CREATE VIEW hand_cards AS
SELECT hand, deals, solvable_targets, card,
  (card IS card1) + (card IS card2) + (card IS card3) + (card IS card4) + (card IS card5) + (card IS card6) AS copies
FROM (SELECT *, CASE column1 WHEN 1 THEN card1 WHEN 2 THEN nullif(card2, card1) WHEN 3 THEN nullif(card3, card2)
    WHEN 4 THEN nullif(card4, card3) WHEN 5 THEN nullif(card5, card4) ELSE nullif(card6, card5) END AS card
  FROM hands CROSS JOIN (VALUES (1), (2), (3), (4), (5), (6)))
WHERE card IS NOT NULL;

CREATE VIEW hand_pairs AS
SELECT hand, a.deals, a.solvable_targets, a.card, b.card AS other_card
FROM hand_cards a CROSS JOIN hand_cards b USING (hand)
WHERE a.card < b.card OR a.card = b.card AND a.copies > 1;

-- The cards ascend, so card1 = card3 means three alike. A missing card is NULL, and equals nothing.
CREATE VIEW hand_patterns AS
SELECT hand, deals, solvable_targets, CASE
  WHEN card1 = card6 THEN 'six of a kind'
  WHEN card1 = card5 OR card2 = card6 THEN 'five of a kind'
  WHEN card1 = card4 AND card5 = card6 OR card1 = card2 AND card3 = card6 THEN 'four and a pair'
  WHEN card1 = card4 OR card2 = card5 OR card3 = card6 THEN 'four of a kind'
  WHEN card1 = card3 AND card4 = card6 THEN 'two triples'
  WHEN card1 = card3 AND card5 IN (card4, card6) OR card2 = card4 AND card5 = card6
    OR card3 = card5 AND card1 = card2 OR card4 = card6 AND card2 IN (card1, card3) THEN 'full house'
  WHEN card3 IN (card1, card5) OR card4 IN (card2, card6) THEN 'three of a kind'
  WHEN card1 = card2 AND card3 = card4 AND card5 = card6 THEN 'three pairs'
  WHEN card1 = card2 AND card4 IN (card3, card5) OR card2 = card3 AND card4 = card5
    OR card5 = card6 AND (card2 IN (card1, card3) OR card3 = card4) THEN 'two pairs'
  WHEN card2 IN (card1, card3) OR card4 IN (card3, card5) OR card5 = card6 THEN 'pair'
  ELSE 'all different' END AS pattern
FROM hands;

CREATE VIEW solvability_by_target AS
SELECT *, 100.0 * solvable / puzzles AS hand_percent, 100.0 * solvable_deals / deals AS deal_percent
FROM (SELECT target, puzzles, solvable, coalesce(total_deals, deals) AS deals, solvable_deals, solutions
  FROM (SELECT count(*) AS puzzles, sum(deals) AS deals FROM hands) CROSS JOIN targets
  LEFT JOIN target_totals USING (target));

CREATE VIEW solvability AS
SELECT max(puzzles) AS hands, sum(puzzles) AS puzzles, sum(solvable) AS solvable, sum(deals) AS deals,
  sum(solvable_deals) AS solvable_deals, sum(solutions) AS solutions,
  100.0 * sum(solvable) / sum(puzzles) AS hand_percent, 100.0 * sum(solvable_deals) / sum(deals) AS deal_percent
FROM solvability_by_target;

CREATE VIEW solvability_by_card AS
SELECT *, 100.0 * solvable / puzzles AS hand_percent, 100.0 * solvable_deals / deals AS deal_percent
FROM (SELECT card, sum(n) AS puzzles, sum(solvable_targets) AS solvable,
    sum(coalesce(total_deals, deals * n)) AS deals,
    sum(coalesce(total_solvable_deals, deals * solvable_targets)) AS solvable_deals
  FROM (SELECT count(*) AS n FROM targets) CROSS JOIN hand_cards LEFT JOIN hand_totals USING (hand)
  GROUP BY card);

CREATE VIEW solvability_by_target_card AS
SELECT *, 100.0 * solvable / puzzles AS hand_percent, 100.0 * solvable_deals / deals AS deal_percent
FROM (SELECT target, card, count(*) AS puzzles, sum(solvable) AS solvable, sum(deals * target_draws) AS deals,
    sum(deals * target_draws * solvable) AS solvable_deals
  FROM hand_cards CROSS JOIN drawn_puzzles USING (hand) GROUP BY target, card);

CREATE VIEW solvability_by_pair AS
SELECT *, 100.0 * solvable / puzzles AS hand_percent, 100.0 * solvable_deals / deals AS deal_percent
FROM (SELECT card, other_card, sum(n) AS puzzles, sum(solvable_targets) AS solvable,
    sum(coalesce(total_deals, deals * n)) AS deals,
    sum(coalesce(total_solvable_deals, deals * solvable_targets)) AS solvable_deals
  FROM (SELECT count(*) AS n FROM targets) CROSS JOIN hand_pairs LEFT JOIN hand_totals USING (hand)
  GROUP BY card, other_card);

CREATE VIEW solvability_by_target_pair AS
SELECT *, 100.0 * solvable / puzzles AS hand_percent, 100.0 * solvable_deals / deals AS deal_percent
FROM (SELECT target, card, other_card, count(*) AS puzzles, sum(solvable) AS solvable, sum(deals * target_draws) AS deals,
    sum(deals * target_draws * solvable) AS solvable_deals
  FROM hand_pairs CROSS JOIN drawn_puzzles USING (hand) GROUP BY target, card, other_card);

CREATE VIEW solvability_by_pattern AS
SELECT *, 100.0 * solvable / puzzles AS hand_percent, 100.0 * solvable_deals / deals AS deal_percent
FROM (SELECT pattern, sum(n) AS puzzles, sum(solvable_targets) AS solvable,
    sum(coalesce(total_deals, deals * n)) AS deals,
    sum(coalesce(total_solvable_deals, deals * solvable_targets)) AS solvable_deals
  FROM (SELECT count(*) AS n FROM targets) CROSS JOIN hand_patterns LEFT JOIN hand_totals USING (hand)
  GROUP BY pattern);

CREATE VIEW solvability_by_target_pattern AS
SELECT *, 100.0 * solvable / puzzles AS hand_percent, 100.0 * solvable_deals / deals AS deal_percent
FROM (SELECT target, pattern, count(*) AS puzzles, sum(solvable) AS solvable, sum(deals * target_draws) AS deals,
    sum(deals * target_draws * solvable) AS solvable_deals
  FROM hand_patterns CROSS JOIN drawn_puzzles USING (hand) GROUP BY target, pattern);

-- `rules` comes first so that this, and every view below, costs nothing unless keep = all.
CREATE VIEW rated_puzzles AS
SELECT hand, target, solvable, solution_count, needs_fractions, difficulty, level, needs_add, needs_subtract,
  needs_multiply, needs_divide, needs_power, deals * target_draws AS deals, fewest_cards, needs_factorial, needs_root,
  needs_join
FROM rules CROSS JOIN hands CROSS JOIN drawn_puzzles USING (hand)
WHERE key = 'keep' AND value = 'all' AND solvable;

CREATE VIEW one_solution_puzzles AS SELECT * FROM rated_puzzles WHERE solution_count = 1;

CREATE VIEW puzzle_needs AS
SELECT hand, target, deals, column1 AS need
FROM rated_puzzles CROSS JOIN (VALUES ('fractions'), ('+'), ('-'), ('*'), ('/'), ('^'), ('!'), ('sqrt'), ('||'))
WHERE CASE column1 WHEN '+' THEN needs_add WHEN '-' THEN needs_subtract WHEN '*' THEN needs_multiply
  WHEN '/' THEN needs_divide WHEN '^' THEN needs_power WHEN '!' THEN needs_factorial
  WHEN 'sqrt' THEN needs_root WHEN '||' THEN needs_join ELSE needs_fractions END;

CREATE VIEW spread_by_solution_count AS
SELECT target, solution_count, count(*) AS puzzles, sum(deals) AS deals FROM rated_puzzles GROUP BY 1, 2;

CREATE VIEW spread_by_difficulty AS
SELECT target, difficulty / 100 * 100 AS difficulty, count(*) AS puzzles, sum(deals) AS deals
FROM rated_puzzles GROUP BY 1, 2;

CREATE VIEW spread_by_level AS
SELECT target, level, count(*) AS puzzles, sum(deals) AS deals FROM rated_puzzles GROUP BY 1, 2;

CREATE VIEW spread_by_need AS
SELECT target, need, count(*) AS puzzles, sum(deals) AS deals FROM puzzle_needs GROUP BY 1, 2;
