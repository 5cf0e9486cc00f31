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
    wins = [False] * (n + 1)
    for i in range(1, n + 1):
      for x in moves(i):
        if not wins[i - x]:
          wins[i] = True
          break
    return wins[n]
