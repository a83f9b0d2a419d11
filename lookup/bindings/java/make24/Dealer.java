package make24;

import static make24.Calls.size;
import static make24.Native.C;

import com.sun.jna.Pointer;
import java.util.List;

/** Deals for ever, and repeats no puzzle until all that match have come. {@link Game#dealer} makes one. */
public final class Dealer implements AutoCloseable {
  private final Handle handle;

  Dealer(Pointer dealer) { handle = new Handle("dealer", dealer, C::make24_dealer_free); }

  public Puzzle deal() { return Puzzle.take(handle.make(C::make24_deal)); }

  /** The next puzzles, in the order that the option "sort" asks for. */
  public List<Puzzle> dealMany(int count) {
    return Puzzle.takeAll(handle.make((dealer, made, error) -> C.make24_deal_many(dealer, size(count), made, error)));
  }

  /** How many puzzles it has skipped or dealt. Give that as the option "skip" to go on from here. */
  public long getPosition() { return handle.use(C::make24_dealer_position).longValue(); }

  @Override
  public void close() { handle.close(); }
}
