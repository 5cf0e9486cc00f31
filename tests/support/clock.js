// Loaded into the command line, this gives it a clock that does not depend on the machine's speed.
// Time stands still until a program under test adds a line of seconds to the file `clock`.
import { subscribe } from 'node:diagnostics_channel';
import { appendFileSync, readFileSync } from 'node:fs';

let now = 0;
performance.now = () => now;

function tick() {
  appendFileSync('clock', '');
  const lines = readFileSync('clock', 'utf8').split('\n');
  now = lines.reduce((sum, seconds) => sum + 1000 * seconds, 0);
}

subscribe('child_process', ({ process }) => process.on('exit', tick));

globalThis.setTimeout = (then, ms) => {
  const due = now + ms;
  const poll = setInterval(() => {
    tick();
    if (now < due) return;
    clearInterval(poll);
    // What the program printed before that time is read first.
    setImmediate(then);
  }, 5);
  return poll;
};
