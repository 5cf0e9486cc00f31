import sys

# The calls go n deep.
sys.setrecursionlimit(10000)
memo = {}

# What may be subtracted from n.
def moves(n):
  found = [1] if n > 1 else []
  d = 2
  while d * d <= n:
    if n % d == 0:
      found.append(d)
      if d * d < n:
        found.append(n // d)
    d += 1
  return found

class Solution:
  def divisorGame(self, n):
    if n in memo:
      return memo[n]
    wins = False
    for x in moves(n):
      if not self.divisorGame(n - x):
        wins = True
        break
    memo[n] = wins
    return wins
