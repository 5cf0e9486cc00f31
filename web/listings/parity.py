import sys

words = sys.stdin.read().split()
t, *cases = map(int, words)

for n in cases:
  print("YES" if n % 2 == 0 else "NO")
