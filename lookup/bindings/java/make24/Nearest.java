package make24;

import static make24.Native.C;

import com.sun.jna.Pointer;

/** The whole number closest to the target that the cards make, the lower of two. */
public final class Nearest {
  public final long value, distance;
  public final String solution;

  private Nearest(Pointer nearest) {
    value = Long.parseLong(C.make24_nearest_value(nearest));
    distance = Long.parseLong(C.make24_nearest_distance(nearest));
    solution = C.make24_nearest_solution(nearest);
  }

  static Nearest take(Pointer nearest) {
    return Calls.take(nearest, it -> C.make24_nearest_value(it) == null ? null : new Nearest(it),
        C::make24_nearest_free);
  }
}
