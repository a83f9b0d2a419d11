-- Views for statistics. SQLite 3.32 must be able to parse every statement.

-- One row for each card of each hand.
CREATE VIEW hand_cards AS
SELECT hand, 1 AS position, card1 AS card FROM hands
UNION ALL SELECT hand, 2, card2 FROM hands
UNION ALL SELECT hand, 3, card3 FROM hands WHERE card3 IS NOT NULL
UNION ALL SELECT hand, 4, card4 FROM hands WHERE card4 IS NOT NULL
UNION ALL SELECT hand, 5, card5 FROM hands WHERE card5 IS NOT NULL
UNION ALL SELECT hand, 6, card6 FROM hands WHERE card6 IS NOT NULL;
