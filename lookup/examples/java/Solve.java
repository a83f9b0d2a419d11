// Reads a table with only an SQLite driver. On Debian, with libxerial-sqlite-jdbc-java:
//   java -cp /usr/share/java/sqlite-jdbc.jar Solve.java classic.db 3 3 8 8
// Without cards it deals an easy hand. The same SQL runs on Android.
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public class Solve {
  /** A hand's key is its values joined by spaces, in ascending order unless the rules fix the order. */
  static String key(Connection table, String[] cards) throws SQLException {
    boolean fixed = column(table, "SELECT value FROM rules WHERE key = ?", "order").contains("fixed");
    Stream<Integer> values = Arrays.stream(cards).map(Integer::valueOf);
    return (fixed ? values : values.sorted()).map(String::valueOf).collect(Collectors.joining(" "));
  }

  static List<String> column(Connection table, String sql, String parameter) throws SQLException {
    try (PreparedStatement query = table.prepareStatement(sql)) {
      query.setString(1, parameter);
      List<String> values = new ArrayList<>();
      for (ResultSet rows = query.executeQuery(); rows.next();) values.add(rows.getString(1));
      return values;
    }
  }

  static String deal(Connection table, String level) throws SQLException {
    List<String> hands =
        column(table, "SELECT hand FROM puzzles WHERE target = 24 AND level = ? ORDER BY random() LIMIT 1", level);
    if (hands.isEmpty()) throw new IllegalArgumentException("the table has no " + level + " hand");
    return hands.get(0);
  }

  /** Prints the solutions, easiest first, and says whether the hand is solvable. */
  static boolean solve(Connection table, String hand) throws SQLException {
    List<String> solvable = column(table, "SELECT solvable FROM puzzles WHERE hand = ? AND target = 24", hand);
    if (solvable.isEmpty()) throw new IllegalArgumentException(hand + " is outside the table's rules");
    boolean yes = solvable.get(0).equals("1");
    System.out.println(hand + (yes ? " is solvable" : " has no solution"));
    column(table, "SELECT expression FROM solutions WHERE hand = ? AND target = 24 ORDER BY rank", hand)
        .forEach(System.out::println);
    return yes;
  }

  public static void main(String[] args) {
    if (args.length == 0) {
      System.err.println("usage: Solve TABLE [CARDS...]");
      System.exit(2);
    }
    Properties readOnly = new Properties();
    readOnly.setProperty("open_mode", "1"); // or a mistyped path would become a new, empty file
    int status;
    try (Connection table = DriverManager.getConnection("jdbc:sqlite:" + args[0], readOnly)) {
      String hand = args.length > 1 ? key(table, Arrays.copyOfRange(args, 1, args.length)) : deal(table, "easy");
      status = solve(table, hand) ? 0 : 1;
    } catch (SQLException | IllegalArgumentException error) {
      System.err.println(error.getMessage());
      status = 2;
    }
    System.exit(status);
  }
}
