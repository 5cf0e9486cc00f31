export const labels = {
  'view.single': 'Solve',
  // `short` is 1 if N is short enough for a headline. A long N stands only in the picture.
  verdict: '{short:From {n}, |}{player} wins',
  'why.even':
    '{player} leaves an odd number. Its divisors are odd, so an even number comes back. In the end {other} faces 1.',
  'why.odd':
    'Every divisor is odd, so {other} must leave an even number. ' +
    '{player} leaves an odd one each time, until {other} faces 1.',
  'why.one': '1 has no smaller divisor, so {other} cannot move, and loses.',
  'why.two': '{player} subtracts 1. Then {other} faces 1, cannot move, and loses.',
  'choices.anew': 'This is a new game, which {player} starts.',
  'choices.back': 'Back to {n}',
  'single.best': 'Best move',
  'single.longest': 'Longest defence',
  'single.winning': 'A good move',
  'single.losing': 'A move (all are bad)',
  'single.length': 'Perfect game',
  'single.moves': '{count} {count:move|moves}',
  'single.more': 'More about {n}',
  'single.factors': 'Factors',
  'single.watch': 'Watch the game',
  'single.play': 'Play it yourself',
  'single.all': '{count:The only choice|All {count} choices}',
};
