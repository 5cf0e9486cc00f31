import java.util.Scanner;

public class Main {
  public static void main(
      String[] args) {
    Scanner in =
      new Scanner(System.in);
    StringBuilder out =
      new StringBuilder();
    int t = in.nextInt();
    while (t-- > 0) {
      long n = Long.parseUnsignedLong(
        in.next());
      boolean wins = n % 2 == 0;
      out.append(wins ? "YES" : "NO");
      out.append('\n');
    }
    System.out.print(out);
  }
}
