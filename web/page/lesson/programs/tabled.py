# What may be subtracted from n.
def moves(n):
  found = []
  for x in range(1, n):
    if n % x == 0:
      found.append(x)
  return found

class Solution:
  def divisorGame(self, n):
    wins = [False] * (n + 1)
    for i in range(1, n + 1):
      for x in moves(i):
        if not wins[i - x]:
          wins[i] = True
    return wins[n]
