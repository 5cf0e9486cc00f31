#include <iostream>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);

  int t;
  cin >> t;
  while (t--) {
    unsigned long long n;
    cin >> n;
    bool wins = n % 2 == 0;
    cout << (wins ? "YES\n" : "NO\n");
  }
}
