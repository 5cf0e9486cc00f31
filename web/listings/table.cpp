#include <vector>
using namespace std;

class Solution {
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
    vector<bool> wins(n + 1, false);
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
};
