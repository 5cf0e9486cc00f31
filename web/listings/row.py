for n in range(1, 31):
  wins = Solution().divisorGame(n)
  print("true" if wins else "false")
