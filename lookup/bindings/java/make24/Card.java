package make24;

/** A card as it falls. The rank and the suit are null unless the deck is one of playing cards. */
public final class Card {
  public final int value;
  /** "A", "2" to "10", "J", "Q" or "K". */
  public final String rank;
  /** "spades", "hearts", "diamonds" or "clubs". */
  public final String suit;

  Card(int value, String rank, String suit) {
    this.value = value;
    this.rank = rank;
    this.suit = suit;
  }
}
