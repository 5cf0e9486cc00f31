#include <algorithm>
#include <cstdio>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int t;
  cin >> t;
  vector<int> cases(t);
  for (int &n : cases) cin >> n;

  // wins[n]: whoever faces n wins.
  int last = *max_element(
    cases.begin(), cases.end());
  vector<bool> wins(last + 1);
  for (int n = 2; n <= last; n++) {
    for (int d = 1; d * d <= n; d++) {
      if (n % d != 0) continue;
      // Divisors come in pairs,
      // but n is no move.
      wins[n] = !wins[n - d] ||
        (d > 1 && !wins[n - n / d]);
      if (wins[n]) break;
    }
  }

  for (int n : cases) {
    puts(wins[n] ? "YES" : "NO");
  }
}
