import java.util.*;

class Solution {
  // What may be subtracted from n.
  List<Integer> moves(int n) {
    List<Integer> found =
      new ArrayList<>();
    if (n > 1) found.add(1);
    for (int d = 2; d * d <= n; d++) {
      if (n % d != 0) continue;
      found.add(d);
      if (d * d < n) found.add(n / d);
    }
    return found;
  }

  public boolean divisorGame(int n) {
    boolean[] wins =
      new boolean[n + 1];
    for (int i = 1; i <= n; i++) {
      for (int x : moves(i)) {
        if (!wins[i - x]) {
          wins[i] = true;
          break;
        }
      }
    }
    return wins[n];
  }
}
