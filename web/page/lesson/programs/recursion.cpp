#include <map>
#include <vector>
using namespace std;

class Solution {
  map<int, bool> memo;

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
    if (memo.count(n)) return memo[n];
    bool wins = false;
    for (int x : moves(n)) {
      if (!divisorGame(n - x)) {
        wins = true;
      }
    }
    memo[n] = wins;
    return wins;
  }
};
