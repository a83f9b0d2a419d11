// The conventions of the C API: statuses, handles and text.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using static Make24.Native;

namespace Make24 {

public sealed class Make24Exception : Exception {
  public const int BadInput = 1, OutsideRules = 2, UnreadableTable = 3, EmptyPool = 4, TooLarge = 5;

  public readonly int Status;  // a make24_status, such as those above
  internal Make24Exception(int status, string message) : base(message) { Status = status; }
}

// A game, dealer or round. The runtime keeps it open during a call, and frees it if nobody disposes of it.
sealed class Handle : SafeHandle {
  readonly Action<IntPtr> free;

  public Handle(IntPtr made, Action<IntPtr> free) : base(IntPtr.Zero, true) {
    SetHandle(made);
    this.free = free;
  }

  public override bool IsInvalid => handle == IntPtr.Zero;

  // Copies text that this handle owns, before the garbage collector may free both.
  public string Copy(IntPtr text) {
    string copy = Calls.Text(text);
    GC.KeepAlive(this);
    return copy;
  }

  protected override bool ReleaseHandle() {
    free(handle);
    return true;
  }
}

static class Calls {
  public static void Require(int status, IntPtr error) {
    if (status == 0) return;
    throw new Make24Exception(status, Take(error, e => Text(make24_error_message(e)), make24_error_free));
  }

  // Copies a result out of its handle, and frees the handle.
  public static T Take<T>(IntPtr handle, Func<IntPtr, T> read, Action<IntPtr> free) {
    try {
      return read(handle);
    } finally {
      free(handle);
    }
  }

  public static string TakeText(IntPtr text) => Take(text, Text, make24_text_free);

  // Lends a make24_deal_options with these settings.
  public static T WithOptions<T>(IDictionary<string, string> settings, Func<IntPtr, T> use) {
    Require(make24_deal_options_new(out var made, out var error), error);
    return Take(made, options => {
      foreach (var setting in settings ?? new Dictionary<string, string>())
        Require(make24_deal_options_set(options, Utf8(setting.Key), Utf8(setting.Value), out error), error);
      return use(options);
    }, make24_deal_options_free);
  }

  // A zero byte would cut the text short and hide the rest, so it goes as the symbol for one.
  public static byte[] Utf8(string text) =>
      text == null ? null : Encoding.UTF8.GetBytes(text.Replace('\0', '\u2400') + '\0');

  public static UIntPtr Size(int number) =>
      number >= 0 ? (UIntPtr)number
                  : throw new Make24Exception(Make24Exception.BadInput, $"a slot or count cannot be {number}");

  public static UIntPtr Length(Array array) => Size(array?.Length ?? 0);

  // .NET Standard 2.0, which many Unity projects use, has no call for this.
  public static string Text(IntPtr text) {
    if (text == IntPtr.Zero) return null;
    int length = 0;
    while (Marshal.ReadByte(text, length) != 0) ++length;
    var bytes = new byte[length];
    Marshal.Copy(text, bytes, 0, length);
    return Encoding.UTF8.GetString(bytes);
  }

  public static string[] Words(string text) => text.Split(new[] { ' ', '\n' }, StringSplitOptions.RemoveEmptyEntries);

  public static int? Known(int figure) => figure == -1 ? (int?)null : figure;

  public static T[] Each<T>(UIntPtr count, Func<UIntPtr, T> at) =>
      Enumerable.Range(0, (int)count).Select(index => at((UIntPtr)index)).ToArray();
}

}
