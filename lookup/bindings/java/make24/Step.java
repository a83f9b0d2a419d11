package make24;

import static make24.Calls.each;
import static make24.Native.C;

import com.sun.jna.Pointer;
import java.util.List;

/** One operator applied. */
public final class Step {
  /** Such as "8", "/", "1/3" and "24", in ASCII. For "!" and "sqrt", right is null. */
  public final String left, operator, right, result;
  /** Such as "8/(1/3)" and "8/(1/3) = 24", in the notation asked for. */
  public final String text, equation;

  Step(Pointer step) {
    left = C.make24_step_left(step);
    operator = C.make24_step_operator(step);
    right = C.make24_step_right(step);
    result = C.make24_step_result(step);
    text = C.make24_step_text(step);
    equation = C.make24_step_equation(step);
  }

  static List<Step> takeAll(Pointer steps) {
    return Calls.take(steps, it -> each(C.make24_steps_count(it), index -> new Step(C.make24_steps_at(it, index))),
        C::make24_steps_free);
  }
}
