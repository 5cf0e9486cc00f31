// Plain twins of the solver, slow enough to be obviously right.
import assert from 'node:assert/strict';

export function properDivisors(n) {
  const divisors = [];
  for (let d = 1; d * d <= n; d++) {
    if (n % d === 0) divisors.push(...new Set([d, n / d]));
  }
  return divisors.filter((d) => d < n);
}

/** A search of the whole game, with no notion of even and odd. */
export function bruteForce(last) {
  const table = [null, { wins: false, length: 0 }];
  for (let n = 2; n <= last; n++) {
    const next = properDivisors(n).map((d) => table[n - d]);
    const lengths = (entries) => entries.map((entry) => entry.length);
    const losing = next.filter((entry) => !entry.wins);
    const wins = losing.length > 0;
    table[n] = {
      wins,
      length: 1 + (wins ? Math.min(...lengths(losing)) : Math.max(...lengths(next))),
    };
  }
  return table;
}

/** Replays a trace, and checks that it is a legal game with the stated winner. */
export function assertLegal(n, { steps, omitted, winner }) {
  let position = BigInt(n);
  steps.forEach(({ player, from, subtract, to }, index) => {
    assert.deepEqual([player, from, to], [1 + (index % 2), position, position - subtract]);
    assert.ok(subtract > 0n && subtract < from && from % subtract === 0n, `${from} - ${subtract}`);
    position = to;
  });
  assert.equal(position, 1n + omitted);
  assert.equal(winner, (BigInt(steps.length) + omitted) % 2n ? 1 : 2);
}
