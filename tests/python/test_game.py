"""Games over rules alone, rounds, hints and dealing filters."""

import json
import pickle
import tempfile
import unittest
from dataclasses import asdict
from datetime import date, datetime
from fractions import Fraction
from pathlib import Path

from test_package import SOURCE, program

import make24
from make24 import Game, Table


def follow_hints(game, hand, found=(), **options):
    with game.round(hand, **options) as played:
        while not played.won:
            played.follow(played.hint(found=found))
        return played.solution


class GameTest(unittest.TestCase):
    def test_a_game_opens_from_a_preset_or_from_rules(self):
        self.assertEqual(
            Game.presets(), sorted(path.stem for path in (SOURCE / "data" / "rules").glob("*.ini"))
        )
        self.assertEqual(Game.from_preset("countdown", "cards = 5").rules["cards"], "5")
        named = Game.from_rules(
            {"ace": [1, 11], "fractions": False, "power_limit": 9, "target": range(-5, 6)}
        )
        written = Game.from_rules("ace = 1,11\nfractions = no\npower-limit = 9\ntarget = -5..5")
        self.assertEqual(named.rules, written.rules)
        self.assertEqual(Game.from_rules().lookup([100, 76]).solutions, ("100-76",))
        self.assertRaisesRegex(make24.BadInputError, "'countdown'", Game.from_preset, "countdwn")
        self.assertRaisesRegex(make24.BadInputError, "maybe", Game.from_rules, {"roots": "maybe"})
        self.assertRaisesRegex(TypeError, "Game.from_preset", Game, "countdown")

    def test_the_nearest_miss_and_the_reachable_targets(self):
        game, hand = Game.from_preset("countdown"), [1, 3, 7, 10, 25, 50]
        nearest = game.nearest(hand, target=831)
        self.assertEqual((nearest.value, nearest.distance), (830, 1))
        self.assertEqual(game.check(hand, nearest.solution, target=831).distance, 1)
        self.assertEqual(game.lookup(hand, target=765).fewest_cards, 4)
        self.assertEqual(Table().reachable_targets("1111", -5, 4), [-2, -1, 0, 1, 2, 3, 4])
        self.assertIsNone(Game.from_rules({"operators": "/"}).nearest([2, 3]))

    def test_a_table_without_solutions_gives_one_on_request(self):
        with tempfile.TemporaryDirectory() as folder:
            program("generate", "--keep=none", "-o", Path(folder, "bare.db"))
            with Table(Path(folder, "bare.db")) as table:
                self.assertEqual(table.lookup("3388").solutions, ())
                self.assertEqual(table.solve("3388").solutions, ("8/(3-8/3)",))

    def test_a_packs_puzzles_have_numbers(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "levels.txt").write_text("4 4 10 10\n3 3 8 8\n1 1 1 1\n")
            program("generate", "--puzzles", Path(folder, "levels.txt"), "-o", Path(folder, "levels.db"))
            pack = Table(Path(folder, "levels.db"))
        self.assertEqual((pack.pack_size, pack.lookup_number(2)), (3, Table().lookup("3388")))
        self.assertEqual((pack.lookup("1111").number, pack.deal(min_card=4).number), (3, 1))
        self.assertEqual((Table().pack_size, Table().lookup("3388").number), (0, None))
        self.assertRaises(make24.OutsideRulesError, pack.lookup_number, 4)
        self.assertRaises(make24.OutsideRulesError, pack.lookup, "1234")
        self.assertRaisesRegex(TypeError, "number", pack.lookup_number, "2")

    def test_a_round_gives_the_nearest_value_still_within_reach(self):
        played = Game.from_preset("countdown").round([25, 50], target=100)
        self.assertEqual(played.nearest().value, 75)
        played.merge(0, "*", 1)
        self.assertEqual(played.nearest(), make24.Nearest(value=1250, distance=1150, solution="25*50"))
        self.assertIsNone(Game.from_rules({"operators": "/"}).round([2, 3]).nearest())

    def test_brackets_and_precedence_are_kept(self):
        self.assertEqual(
            Game.from_rules({"brackets": 0}).check("1234", "(1+2+3)*4").detail, "too_many_brackets"
        )
        calculator = Game.from_rules({"precedence": "left-to-right"})
        self.assertTrue(calculator.check("1234", "1+2+3*4"))
        self.assertEqual(calculator.check("1234", "(1+3)*(2+4)").detail, "not_left_to_right")

    def test_a_game_with_no_table_takes_nine_cards(self):
        game = Game.from_preset("countdown")
        self.assertTrue(game.check("1 2 3 4 5 6 7 8 9", "1+2+3+4+5+6+7+8*9", target=100))
        self.assertRaisesRegex(make24.Error, "10", game.check, range(1, 11), "1", target=100)

    def test_a_deal_takes_a_range_of_targets_and_a_least_card(self):
        for targets in range(200, 211), "200-210":
            dealt = Game.from_preset("countdown").dealer(seed="s", target=targets, min_card=3).deal_many(5)
            self.assertLessEqual({puzzle.target for puzzle in dealt}, set(range(200, 211)))
            self.assertGreaterEqual(min(puzzle.hand[0] for puzzle in dealt), 3)

    def test_a_verdict_is_data_in_either_language(self):
        english, chinese = (Table().check("3456", "4*6", language=name) for name in ("en", "zh"))
        for verdict in english, chinese:
            self.assertEqual(
                (verdict.detail, verdict.cards, verdict.distance), ("card_missing", (3, 5), None)
            )
        self.assertEqual((english.message.isascii(), chinese.message.isascii()), (True, False))
        self.assertRaisesRegex(make24.BadInputError, "fr", Table().check, "3456", "4*6", language="fr")

    def test_a_float_must_be_exact(self):
        table = Table()
        self.assertEqual(table.hint([12.0, 0.5]).step.equation, "12/(1/2) = 24")
        self.assertRaisesRegex(make24.BadInputError, r'Fraction\(1, 3\).*"1/3"', table.hint, [8, 1 / 3])
        for value in 0.1, 1e15 / 3, 1e22, float("nan"), float("inf"):
            self.assertRaisesRegex(make24.BadInputError, "not exact", table.hint, [8, value])

    def test_a_fixed_order_is_the_callers(self):
        train = Game.from_preset("train")
        self.assertEqual({train.lookup(hand).hand for hand in ([9, 1, 5, 5], "9155")}, {(9, 1, 5, 5)})
        self.assertTrue(train.check([9, 1, 5, 5], "9+1+5-5"))
        self.assertEqual(train.check([9, 1, 5, 5], "1+9+5-5").detail, "card_order")
        self.assertRaisesRegex(make24.OutsideRulesError, "neighbours", train.round("9155").merge, 0, "+", 2)

    def test_a_unary_step_has_no_right_operand(self):
        steps = [(step.operator, step.right) for step in make24.steps("sqrt(9)!*4")]
        self.assertEqual(steps, [("sqrt", None), ("!", None), ("*", 4)])
        self.assertEqual(Game.from_preset("factorial").round("1114").apply("!", 3).equation, "4! = 24")

    def test_hints_win_a_round_under_each_rule(self):
        for preset, hand, target in [
            ("train", [9, 1, 5, 5], 10),
            ("red-negative", [-3, -8, 1, 1], 24),
            ("ace-eleven", [1, 1, 1, 1], 24),
            ("factorial", [1, 1, 1, 1], 24),
            ("four-fours", [4, 4, 4, 4], 43),
            ("four-fours", [4, 4, 4, 4], 19),
        ]:
            game = Game.from_preset(preset)
            self.assertTrue(game.check(hand, follow_hints(game, hand, target=target), target=target), preset)

    def test_hints_pass_over_the_ranks_found(self):
        table, found = Table(), []
        while table.hint("1 2 3 4", found=found).solvable:
            found.append(table.check("1234", follow_hints(table, "1234", found)).rank)
            self.assertEqual(found[-1], len(found))
        self.assertEqual(len(found), table.lookup("1234").solution_count)

    def test_a_round_moves_sticks_and_undoes(self):
        with Game.from_preset("whole-numbers") as game:
            played = game.round("3388", target=22, notation="unicode", language="zh")
        self.assertRaisesRegex(make24.OutsideRulesError, "[一-龥]", played.merge, 0, "/", 2)
        self.assertRaisesRegex(make24.BadInputError, "slot", played.merge, -1, "+", 2)
        self.assertEqual((played.moves, played.undo(), played.stuck), (0, False, False))
        self.assertEqual(played.merge(2, "*", 3).result, 64)
        self.assertEqual([slot and slot.value for slot in played.slots], [3, 3, None, 64])
        self.assertIn("×", played.slots[3].expression)
        self.assertEqual((played.moves, played.stuck, played.won, played.solution), (1, True, False, None))
        self.assertRaisesRegex(make24.BadInputError, "no step", played.follow, played.hint())
        self.assertEqual((played.undo(), played.stuck), (True, False))
        played.close()
        self.assertRaisesRegex(make24.ClosedError, "round", played.undo)

    def test_an_ace_is_played_as_a_reading(self):
        played = Game.from_preset("ace-eleven").round("A 2 3 4")
        self.assertEqual(played.slots[0].readings, (1, 11))
        played.play_as(0, played.slots[0].readings[1])
        self.assertEqual(played.merge(0, "+", 1).result, 13)
        self.assertRaisesRegex(make24.BadInputError, "11/2", played.play_as, 2, Fraction(11, 2))

    def test_filters_deal_as_the_programs_flags_do(self):
        for options, flags in [
            ({"level": ["easy", "hard"], "sort": "difficulty"}, "--level easy,hard --sort difficulty"),
            ({"level": "hard", "relative_levels": True}, "--level hard --relative-levels"),
            ({"min_difficulty": 1300, "max_difficulty": 1400}, "--min-difficulty 1300 --max-difficulty 1400"),
            ({"needs_operators": "/", "max_card": 9, "skip": 3}, "--needs-operators / --max-card 9 --skip 3"),
            ({"large_tiles": range(1, 3), "fewest_cards": 4}, "--large-tiles 1-2 --fewest-cards 4"),
        ]:
            expected = program("deal", "--seed=s", "--count=30", *flags.split())
            for ours, theirs in zip(Table().dealer(seed="s", **options).deal_many(30), expected, strict=True):
                plain = json.loads(json.dumps(asdict(ours)))
                self.assertEqual({key: plain[key] for key in theirs}, theirs)
        self.assertRaisesRegex(TypeError, "levle", Table().dealer, levle="easy")

    def test_a_dealt_puzzle_brings_its_target(self):
        krypto = Game.from_preset("krypto")
        dealt = krypto.deal(seed="2030-01-01")
        self.assertEqual((dealt.target, krypto.lookup(dealt), krypto.solve(dealt)), (10, dealt, dealt))
        self.assertEqual((krypto.nearest(dealt).value, krypto.reachable_targets(dealt, 10, 10)), (10, [10]))
        self.assertTrue(krypto.check(dealt, follow_hints(krypto, dealt)))
        self.assertEqual(krypto.hint(dealt), krypto.hint([card.value for card in dealt.fall], target=10))
        self.assertRaisesRegex(make24.Error, "target", krypto.lookup, dealt.hand)

    def test_no_player_is_held_to_an_assumed_24(self):
        game = Game.from_rules("target = 1-30")
        self.assertEqual(game.lookup("3388").target, 24)
        for call in lambda: game.check("3388", "3+8"), lambda: game.hint("3 8"), lambda: game.round("3388"):
            self.assertRaisesRegex(make24.Error, "target", call)

    def test_a_round_has_the_cards_as_they_fell(self):
        table = Table()
        dealt = table.deal(seed="2030-01-01")
        self.assertEqual([slot.value for slot in table.round(dealt).slots], [4, 10, 5, 3])
        self.assertEqual([slot.value for slot in table.round([4, 10, 5, 3]).slots], [3, 4, 5, 10])

    def test_the_daily_puzzle_is_the_programs(self):
        [expected] = program("deal", "--day=2027-07-20")
        for day in "2027-07-20", date(2027, 7, 20):
            self.assertEqual(list(Table().deal(day=day).hand), expected["hand"])
        self.assertRaises(make24.BadInputError, Table().deal, day=datetime(2027, 7, 20, 12))

    def test_a_solutions_key_needs_no_table(self):
        answers = "10*(5-3)+4", "4+(5-3)*10", "3*10/5*4", "3"
        keys = [Game.from_rules().check("3 4 5 10", answer).solution_key for answer in answers]
        self.assertEqual((keys[0] == keys[1], keys[0] == keys[2], keys[3]), (True, False, None))
        self.assertEqual(Table().check("3 4 5 10", answers[0]).solution_key, keys[0])

    def test_a_dealer_resumes(self):
        dealer = Table().dealer()
        dealer.deal_many(5)
        self.assertEqual(Table().deal(seed=dealer.seed, skip=dealer.position), dealer.deal())

    def test_dealt_cards_fall_with_suits(self):
        puzzle = Table().deal(seed="2030-01-01")
        self.assertEqual(sorted(card.value for card in puzzle.fall), [3, 4, 5, 10])
        self.assertEqual([card.rank for card in puzzle.fall], [str(card.value) for card in puzzle.fall])
        self.assertLessEqual({card.suit for card in puzzle.fall}, {"spades", "hearts", "diamonds", "clubs"})
        self.assertEqual(pickle.loads(pickle.dumps(puzzle)).fall, puzzle.fall)
        self.assertEqual(puzzle, Table().lookup(puzzle.hand))
        self.assertIsNone(Table().lookup(puzzle.hand).fall)
        self.assertIsNone(Game.from_preset("countdown").deal().fall[0].suit)

    def test_a_tables_puzzles_are_listed(self):
        table = Table()
        self.assertEqual((len(table.list()), len(table.list(solvable=True))), (1820, 1362))
        ordered = table.list(solvable=True, sort="difficulty")
        self.assertEqual(ordered, sorted(ordered, key=lambda puzzle: puzzle.difficulty))
        self.assertEqual(table.list(solvable=True, sort="difficulty", skip=10, count=2), ordered[10:12])
        self.assertRaisesRegex(TypeError, "seed", table.list, seed="a")
