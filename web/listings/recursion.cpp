#include <map>
#include <vector>
using namespace std;

class Solution {
  map<int, bool> memo;

  // What may be subtracted from n.
  vector<int> moves(int n) {
    vector<int> found;
    if (n > 1) found.push_back(1);
    for (int d = 2; d * d <= n; d++) {
      if (n % d != 0) continue;
      found.push_back(d);
      if (d * d < n)
        found.push_back(n / d);
    }
    return found;
  }

public:
  bool divisorGame(int n) {
    if (memo.count(n)) return memo[n];
    bool wins = false;
    for (int x : moves(n)) {
      if (!divisorGame(n - x)) {
        wins = true;
        break;
      }
    }
    memo[n] = wins;
    return wins;
  }
};
