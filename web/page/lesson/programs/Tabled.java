import java.util.*;

class Solution {
  // What may be subtracted from n.
  List<Integer> moves(int n) {
    List<Integer> found =
      new ArrayList<>();
    for (int x = 1; x < n; x++) {
      if (n % x == 0) found.add(x);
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
        }
      }
    }
    return wins[n];
  }
}
