class Solution:
  def divisorGame(self, n):
    return n % 2 == 0
