import { messages } from '../solver/messages.js';

/** The texts of the frame, and of what several views draw. */
export const sharedLabels = {
  ...messages,

  'wasm.missing': 'This game needs WebAssembly. Turn it on, or use a current browser.',
  'wasm.blocked':
    "WebAssembly is blocked here. The site’s Content-Security-Policy needs 'wasm-unsafe-eval' in script-src.",
  'wasm.unsupported': 'This browser cannot run the game’s WebAssembly. Use a newer one.',
  'wasm.memory':
    'There is not enough memory to start the game. Close some tabs, and load it again.',

  views: 'Views',
  n: 'N =',
  'n.name': 'N, the starting number',
  'n.up': 'Next N',
  'n.down': 'Previous N',
  'player.1': 'Player 1',
  'player.2': 'Player 2',
  'player.you': 'You',
  'player.solver': 'The solver',
  'open-trace': 'Watch {n}',
  terms:
    'Optimal play never gives a win away. Perfect play also wins as soon, or loses as late, as it can.',

  'batch.copy-failed': 'The browser refused to copy. The text is selected below: copy it yourself.',
  'batch.download-framed':
    'If no file was saved, this page forbids downloads from a frame. Use Copy instead.',
  'copy.text': 'The text to copy:',
  'copy.start': 'Only the start is shown, but copying it takes the whole text:',

  'pager.previous': 'Previous page',
  'pager.next': 'Next page',
  'pager.page': 'Page',
  'pager.of': 'of {pages}',

  guess: 'Guess first: who wins from {n}?',
  'guess.rules': '{player} moves first, and nobody makes a mistake.',
  'guess.reveal': 'Just tell me',
  'guess.right': 'You guessed right.',
  'guess.wrong': 'Not quite: if nobody makes a mistake, {player} wins.',
  'guess.wrong-from': 'Not quite: if nobody makes a mistake, {player} wins from {n}.',

  'table.W': 'W',
  'table.L': 'L',
  'key.win': 'wins and',
  'key.loss': 'loses,',
  'key.whose': 'for whoever faces it.',
  'move.good': 'good',
  'move.bad': 'bad',
  'choices.good': 'good: leaves an\u00a0L',
  'choices.bad': 'bad: leaves a\u00a0W',
  'choices.some': 'Only some moves are drawn.',
  'move.wins': 'wins',
  'move.loses': 'loses',
  'move.wins-in': 'good, wins in {length}',
  'move.loses-in': 'bad, loses in {length}',

  'controls.previous': 'Step back',
  'controls.next': 'Step forward',
  'controls.play': 'Run',
  'controls.again': 'Again',
  'controls.pause': 'Pause',
  'controls.step': 'Step',
  'controls.speed': 'Speed',

  'blocks.cut': '{from} = {count} blocks of {subtract}',
  'blocks.pairs': '; the pairs make {to}',
  'blocks.whole': 'One block of {from}',
  'blocks.scale': ', drawn to scale',
  'blocks.thin': ', each thinner than this line',
  'chart.description': 'The position falls from {from} to {to} in {count} {count:move|moves}.',
  'chart.log': 'log scale',
  'lanes.even': 'even',
  'lanes.odd': 'odd',
  'lanes.description': 'The last positions, in two lanes. Even: {even}. Odd: {odd}.',

  'game.more': 'More',
  'step.list': 'Moves played',
  'step.window': 'Moves {first}–{last} of {count}',
  'step.brief': '{player} subtracted {subtract}.',
  'step.blunder': 'A bad move: subtracting {best} would have won.',
  'step.winning': 'A good move.',
  'step.slower': 'Subtracting {best} wins sooner.',
  'step.shorter': 'Subtracting {best} holds out longer.',
  'step.end': 'No move is left at 1. {player} won.',
  'quality.best': 'perfect',
  'quality.inferior': 'not the best',
  'quality.blunder': 'blunder',
  'quality.sound': 'speed not checked',

  'trace.opening': 'The first {count:move is|{count} moves are} given.',
  'trace.bad-opening': 'The given moves cannot be played.',
  'trace.clear': 'Clear the moves',
};
