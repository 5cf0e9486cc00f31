import sys
from math import isqrt

words = sys.stdin.read().split()
t, *cases = map(int, words)

# wins[n]: whoever faces n wins.
wins = [False] * (max(cases) + 1)
for n in range(2, len(wins)):
  for d in range(1, isqrt(n) + 1):
    if n % d != 0:
      continue
    # Divisors come in pairs,
    # but n is no move.
    if not wins[n - d] or (
        d > 1 and not wins[n - n // d]
    ):
      wins[n] = True
      break

for n in cases:
  print("YES" if wins[n] else "NO")
