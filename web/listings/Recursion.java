import java.util.*;

class Solution {
  Map<Integer, Boolean> memo =
    new HashMap<>();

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
    if (memo.containsKey(n)) {
      return memo.get(n);
    }
    boolean wins = false;
    for (int x : moves(n)) {
      if (!divisorGame(n - x)) {
        wins = true;
        break;
      }
    }
    memo.put(n, wins);
    return wins;
  }
}
