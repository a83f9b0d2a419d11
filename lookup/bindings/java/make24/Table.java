package make24;

import static make24.Calls.make;
import static make24.Calls.size;
import static make24.Calls.text;
import static make24.Native.C;

import com.sun.jna.Pointer;

/** A game over a table of solved puzzles, which gives it every solution, their ranks and difficulty. */
public final class Table extends Game {
  private Table(Pointer table) { super(table); }

  /** The classic table, which is built in. */
  public static Table classic() { return new Table(make(C::make24_open_builtin)); }

  public static Table open(String path) { return open(path, false); }

  /** A file of up to 8 MiB is always checked in full; `validate` asks that of a larger one too. */
  public static Table open(String path, boolean validate) {
    return new Table(make((made, error) -> C.make24_open(text(path), validate ? 1 : 0, made, error)));
  }

  /** The bytes of a table's file, such as an Android asset, are copied and checked in full. */
  public static Table fromBytes(byte[] bytes) {
    return new Table(make((made, error) -> C.make24_open_bytes(bytes, size(bytes.length), made, error)));
  }

  /** Identifies the contents. */
  public String getDigest() { return handle.use(C::make24_table_digest); }

  /** How many puzzles a pack holds; 0 for a whole table. A pack is a table of chosen, numbered puzzles. */
  public int getPackSize() { return handle.use(C::make24_table_pack_size); }

  /** A pack's puzzle by its number, from 1. */
  public Puzzle lookupNumber(int number) {
    return Puzzle.take(handle.make((table, made, error) -> C.make24_lookup_number(table, number, made, error)));
  }
}
