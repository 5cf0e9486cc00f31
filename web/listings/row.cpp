#include <cstdio>

int main() {
  for (int n = 1; n <= 30; n++) {
    auto s = Solution();
    bool wins = s.divisorGame(n);
    puts(wins ? "true" : "false");
  }
}
