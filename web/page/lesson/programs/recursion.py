import sys

# The calls go n deep.
sys.setrecursionlimit(10000)
memo = {}

# What may be subtracted from n.
def moves(n):
  found = []
  for x in range(1, n):
    if n % x == 0:
      found.append(x)
  return found

class Solution:
  def divisorGame(self, n):
    if n in memo:
      return memo[n]
    wins = False
    for x in moves(n):
      if not self.divisorGame(n - x):
        wins = True
    memo[n] = wins
    return wins
