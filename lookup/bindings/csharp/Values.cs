// The plain values that calls return, each copied out of its C handle. Exact numbers are text, such as "-1/3".
using System;
using System.Runtime.InteropServices;
using static System.Globalization.CultureInfo;
using static Make24.Calls;
using static Make24.Native;

namespace Make24 {

public enum Notation { Ascii, Unicode, Latex }

// The rank and the suit are null unless the deck is one of playing cards.
public sealed class Card {
  public int Value;
  public string Rank;  // "A", "2" to "10", "J", "Q" or "K"
  public string Suit;  // "spades", "hearts", "diamonds" or "clubs"
}

// A figure is null where the game does not know it, or the puzzle is unsolvable.
public sealed class Puzzle {
  public int[] Cards;  // ascending, unless the rules fix the order
  public int Target;
  public bool Solvable;
  public string[] Solutions;  // easiest first; with no table, one with the fewest cards
  public int? SolutionCount, FewestCards, Difficulty;
  public bool? NeedsFractions;
  public string NeededOperators;  // the signs that it cannot be solved without, such as "-/"
  public string Level;            // "easy", "medium" or "hard"
  public string Deals;            // the number of ways to draw the hand from the deck
  public Card[] Fall;             // a dealt puzzle's cards as they fall, shuffled; otherwise null
  public int? Number;             // its place in a pack, from 1; otherwise null

  internal int[] AsSeen => Fall == null ? Cards : Array.ConvertAll(Fall, card => card.Value);

  internal static Puzzle Read(IntPtr puzzle) {
    UIntPtr count = make24_puzzle_card_count(puzzle);
    IntPtr cards = make24_puzzle_cards(puzzle), fall = make24_puzzle_fall(puzzle);
    int? fractions = Known(make24_puzzle_needs_fractions(puzzle));
    return new Puzzle {
      Cards = Each(count, index => IntAt(cards, index)),
      Target = make24_puzzle_target(puzzle),
      Number = Known(make24_puzzle_number(puzzle)),
      Solvable = make24_puzzle_solvable(puzzle) != 0,
      Solutions = Each(make24_puzzle_stored_count(puzzle), index => Text(make24_puzzle_solution(puzzle, index))),
      SolutionCount = Known(make24_puzzle_solution_count(puzzle)),
      FewestCards = Known(make24_puzzle_fewest_cards(puzzle)),
      Difficulty = Known(make24_puzzle_difficulty(puzzle)),
      NeedsFractions = fractions == null ? (bool?)null : fractions != 0,
      NeededOperators = Text(make24_puzzle_needed_operators(puzzle)),
      Level = Text(make24_puzzle_level(puzzle)),
      Deals = Text(make24_puzzle_deals(puzzle)),
      Fall = fall == IntPtr.Zero ? null : Each(count, index => new Card {
        Value = IntAt(fall, index),
        Rank = Text(make24_puzzle_fall_rank(puzzle, index)),
        Suit = Text(make24_puzzle_fall_suit(puzzle, index)),
      }),
    };
  }

  internal static Puzzle[] ReadAll(IntPtr puzzles) =>
      Each(make24_puzzles_count(puzzles), index => Read(make24_puzzles_at(puzzles, index)));

  static int IntAt(IntPtr array, UIntPtr index) => Marshal.ReadInt32(array, sizeof(int) * (int)index);
}

// The whole number closest to the target that the cards make, the lower of two.
public sealed class Nearest {
  public long Value, Distance;
  public string Solution;

  internal static Nearest Read(IntPtr nearest) => make24_nearest_value(nearest) == IntPtr.Zero ? null : new Nearest {
    Value = long.Parse(Text(make24_nearest_value(nearest)), InvariantCulture),
    Distance = long.Parse(Text(make24_nearest_distance(nearest)), InvariantCulture),
    Solution = Text(make24_nearest_solution(nearest)),
  };
}

public sealed class Verdict {
  public bool Correct;
  public string Reason;    // such as "correct" or "wrong_cards"; make24.h lists them
  public string Detail;    // what exactly is wrong, such as "card_missing", or null
  public long[] Cards;     // the numbers that the detail concerns
  public string Message;   // for the player
  public int? Rank;        // which of the puzzle's solutions a right answer is, from 1
  public string Value;     // what the answer is worth, or null
  public string Distance;  // from that to the target; null if the answer breaks a rule
  public int? Position;    // the character (code point) where the text stops making sense, from 1
  // Of a right answer: opaque text, equal just for answers that are one solution. Save this, and not the rank.
  public string SolutionKey;

  internal static Verdict Read(IntPtr verdict) => new Verdict {
    Correct = make24_verdict_correct(verdict) != 0,
    Reason = Text(make24_verdict_reason(verdict)),
    Detail = Text(make24_verdict_detail(verdict)),
    Cards = Array.ConvertAll(Words(Text(make24_verdict_cards(verdict))), card => long.Parse(card, InvariantCulture)),
    Message = Text(make24_verdict_message(verdict)),
    Rank = Known(make24_verdict_rank(verdict)),
    Value = Text(make24_verdict_value(verdict)),
    Distance = Text(make24_verdict_distance(verdict)),
    Position = Known(make24_verdict_position(verdict)),
    SolutionKey = Text(make24_verdict_solution_key(verdict)),
  };
}

public sealed class Step {
  public string Left, Operator, Right, Result;  // in ASCII; Right is null for "!" and "sqrt"
  public string Text, Equation;                 // "8/(1/3)" and "8/(1/3) = 24", in the notation asked for

  internal static Step Read(IntPtr step) => step == IntPtr.Zero ? null : new Step {
    Left = Calls.Text(make24_step_left(step)),
    Operator = Calls.Text(make24_step_operator(step)),
    Right = Calls.Text(make24_step_right(step)),
    Result = Calls.Text(make24_step_result(step)),
    Text = Calls.Text(make24_step_text(step)),
    Equation = Calls.Text(make24_step_equation(step)),
  };

  internal static Step[] ReadAll(IntPtr steps) =>
      Each(make24_steps_count(steps), index => Read(make24_steps_at(steps, index)));
}

public sealed class Hint {
  public bool Solvable;
  public Step Step;                   // null when unsolvable, and when the target is already there
  public int? LeftIndex, RightIndex;  // of the step's operands among the values or slots, from 0

  internal static Hint Read(IntPtr hint) => new Hint {
    Solvable = make24_hint_solvable(hint) != 0,
    Step = Step.Read(make24_hint_step(hint)),
    LeftIndex = Known(make24_hint_left_index(hint)),
    RightIndex = Known(make24_hint_right_index(hint)),
  };
}

// What lies in one place of a round.
public sealed class Slot {
  public string Value;
  public string Expression;  // how it was made, in the round's notation
  public string[] Readings;  // what it may be played as: its value, or several for an ace that no step has used yet
}

}
