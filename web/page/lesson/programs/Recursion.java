import java.util.*;

class Solution {
  Map<Integer, Boolean> memo =
    new HashMap<>();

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
    if (memo.containsKey(n)) {
      return memo.get(n);
    }
    boolean wins = false;
    for (int x : moves(n)) {
      if (!divisorGame(n - x)) {
        wins = true;
      }
    }
    memo.put(n, wins);
    return wins;
  }
}
