package make24;

import static make24.Native.C;

import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import make24.Native.Size;

/** The conventions of the C API: statuses, handles and text. */
final class Calls {
  private Calls() {}

  /** Makes a call that is given the place for an error, and throws if it fails. */
  static void call(ToIntFunction<PointerByReference> call) {
    PointerByReference error = new PointerByReference();
    int status = call.applyAsInt(error);
    if (status == 0) return;
    throw new Make24Exception(status, take(error.getValue(), C::make24_error_message, C::make24_error_free));
  }

  /** The same for a call that is first given the place for its result. */
  static Pointer make(ToIntBiFunction<PointerByReference, PointerByReference> call) {
    PointerByReference made = new PointerByReference();
    call(error -> call.applyAsInt(made, error));
    return made.getValue();
  }

  /** Copies a result out of its handle, and frees the handle. */
  static <T> T take(Pointer handle, Function<Pointer, T> read, Consumer<Pointer> free) {
    try {
      return read.apply(handle);
    } finally {
      free.accept(handle);
    }
  }

  static String takeText(Pointer text) { return take(text, it -> it.getString(0, "UTF-8"), C::make24_text_free); }

  /** Lends a make24_deal_options with these settings. */
  static Pointer withOptions(Map<String, String> settings, Function<Pointer, Pointer> use) {
    return take(make(C::make24_deal_options_new), options -> {
      settings.forEach((key, value) ->
          call(error -> C.make24_deal_options_set(options, text(key), text(value), error)));
      return use.apply(options);
    }, C::make24_deal_options_free);
  }

  /** A zero byte would cut the text short and hide the rest, so it goes as the symbol for one. */
  static String text(String text) { return text == null ? null : text.replace('\0', '\u2400'); }

  static Size size(int number) {
    if (number < 0) throw new Make24Exception(Make24Exception.BAD_INPUT, "a slot or count cannot be " + number);
    return new Size(number);
  }

  static String[] words(String text) { return text.isEmpty() ? new String[0] : text.split("\\s"); }

  static Integer known(int figure) { return figure == -1 ? null : figure; }

  static <T> List<T> each(Size count, Function<Size, T> at) {
    List<T> items = new ArrayList<>();
    for (int index = 0; index < count.intValue(); ++index) items.add(at.apply(size(index)));
    return Collections.unmodifiableList(items);
  }
}
