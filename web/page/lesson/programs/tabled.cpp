#include <vector>
using namespace std;

class Solution {
  // What may be subtracted from n.
  vector<int> moves(int n) {
    vector<int> found;
    for (int x = 1; x < n; x++) {
      if (n % x == 0) {
        found.push_back(x);
      }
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
        }
      }
    }
    return wins[n];
  }
};
