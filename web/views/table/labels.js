export const labels = {
  'view.table': 'Table',
  'table.cells': 'Positions',
  'table.description':
    'A table of the numbers 1 to {cells}. W, a win for whoever faces it: {wins}. L, a loss: {losses}.',
  'table.start': 'A number is a W if it has a good move: one that leaves an L.',
  'table.first':
    'A number is a W if it has a good move: one that leaves an L. You face 1. Is it a W or an L?',
  'table.ask': 'You face {n}. Is there a good move, one that leaves an L?',
  'table.wrong': 'Not quite.',
  'table.done': 'Every cell is right. Do you see a pattern?',
  'table.slips':
    'The table is full, after {count} {count:slip|slips} in all. Do you see a pattern?',
  'table.by-reader': 'Fill it myself',
  'table.restart': 'Start again',
  'table.one': '1 has no move, so it is an L.',
  'table.stuck': '{n} has no move, so it is an L.',
  'table.stuck-wins': '{n} has no move, and here that wins. So {n} is a W.',
  'table.start-stuck': 'A number is a W if it has no move, or a good one: one that leaves an L.',
  'table.first-stuck':
    'A number is a W if whoever faces it can win. You face 1. Is it a W or an L?',
  'table.wins': '{n} has a good move: it leaves {to}, an L. So {n} is a W.',
  'table.loses': 'Every move from {n} is bad: it leaves a W ({lookups}). So {n} is an L.',
  'table.cost': '{lookups} {lookups:look-up|look-ups} for {cells} {cells:cell|cells}.',
  'table.partial': 'Only the first {cells} of {n} cells are shown.',
  rules: 'Rules',
  'rules.divisor.name': 'The divisor game',
  'rules.no-one.name': 'Never subtract 1',
  'rules.last-loses.name': 'The last move loses',
  'rules.one-to-three.name': 'Subtract 1, 2 or 3',
  'rules.other': 'Other rules:',
  'rules.no-one':
    'Subtract a divisor other than 1 and the number itself. Whoever cannot move loses.',
  'rules.last-loses': 'Subtract a divisor other than the number itself. Whoever cannot move wins.',
  'rules.one-to-three': 'Subtract 1, 2 or 3, and leave at least 1. Whoever cannot move loses.',
  'proof.title': 'Why even numbers win',
  'proof.even': 'From an even number, subtract 1 and leave an odd one.',
  'proof.odd':
    'An odd number has only odd divisors, so every move leaves an even one, until 1 has no move.',
  'code.title': 'Both solutions, in Python',
  'code.copy': 'Copy',
  'code.copied': 'Copied.',
  'code.refused': 'The browser refused to copy. The code is selected below: copy it yourself.',
  'code.table': 'Table: O(N√N) time, O(N) space',
  'code.table.source': `def first_wins(n):
  wins = [False] * (n + 1)
  for i in range(2, n + 1):
    j = 1
    while j*j <= i and not wins[i]:
      if i % j == 0:
        wins[i] = not wins[i - j] or (
          j > 1 and not wins[i - i//j])
      j += 1
  return wins[n]`,
  'code.parity': 'Parity: O(1) time, O(1) space',
  'code.parity.source': `def first_wins(n):
  return n % 2 == 0`,
};
