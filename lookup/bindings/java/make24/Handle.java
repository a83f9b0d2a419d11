package make24;

import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;

/** A game, dealer or round. Threads take turns in it, so that none frees it under another. */
final class Handle {
  /** A function of the C API, given this handle and the places for a result and for an error. */
  interface Maker {
    int call(Pointer handle, PointerByReference made, PointerByReference error);
  }

  private final String name;
  private final Consumer<Pointer> free;
  private Pointer pointer;

  Handle(String name, Pointer pointer, Consumer<Pointer> free) {
    this.name = name;
    this.pointer = pointer;
    this.free = free;
  }

  synchronized <T> T use(Function<Pointer, T> work) {
    if (pointer == null) throw new IllegalStateException("the " + name + " is closed");
    return work.apply(pointer);
  }

  Pointer make(Maker maker) { return use(handle -> Calls.make((made, error) -> maker.call(handle, made, error))); }

  void call(ToIntBiFunction<Pointer, PointerByReference> call) {
    make((handle, unused, error) -> call.applyAsInt(handle, error));
  }

  synchronized void close() {
    free.accept(pointer);
    pointer = null;
  }
}
