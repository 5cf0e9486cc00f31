import java.util.Scanner;

public class Main {
  public static void main(
      String[] args) {
    Scanner in =
      new Scanner(System.in);
    int t = in.nextInt();
    int[] cases = new int[t];
    int last = 1;
    for (int i = 0; i < t; i++) {
      cases[i] = in.nextInt();
      last = Math.max(last, cases[i]);
    }

    // wins[n]: whoever faces n wins.
    boolean[] wins =
      new boolean[last + 1];
    for (int n = 2; n <= last; n++) {
      for (int d = 1; d * d <= n;
           d++) {
        if (n % d != 0) continue;
        // Divisors come in pairs,
        // but n is no move.
        wins[n] = !wins[n - d] ||
          (d > 1 && !wins[n - n / d]);
        if (wins[n]) break;
      }
    }

    for (int n : cases) {
      System.out.println(
        wins[n] ? "YES" : "NO");
    }
  }
}
