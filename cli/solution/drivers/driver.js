// driver.js FILE reads T and T numbers, and prints what the file's function returns for each.
// With --print behind FILE, it shows what the function prints instead.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';

if (isMainThread) {
  // Only a worker can be given a deep stack on every system.
  const options = {
    workerData: { file: process.argv[2], showing: process.argv[3] === '--print' },
    stdout: true,
    resourceLimits: { stackSizeMb: 64 },
  };
  new Worker(new URL(import.meta.url), options)
    .on('message', (answers) => process.stdout.write(answers))
    .on('error', (error) => {
      const lines = String(error?.stack ?? error).split('\n');
      console.error(
        lines.filter((line) => !/divisorGameCall|driver\.js|node:/.test(line)).join('\n'),
      );
    })
    .on('exit', (status) => {
      process.exitCode = status;
    });
} else {
  const cases = readFileSync(0, 'utf8').trim().split(/\s+/).slice(1);
  const { file, showing } = workerData;
  process.stdout.write = process.stderr.write = (text) => {
    if (showing) parentPort?.postMessage(text);
    return true;
  };
  await import(pathToFileURL(file).href);
  const call = Reflect.get(globalThis, 'divisorGameCall');
  let answers = '';
  for (const n of cases) {
    process.stdout.write('[[call]]\n');
    const value = call(Number(n));
    if (showing) continue;
    const shown = typeof value === 'bigint' ? value : inspect(value);
    answers += typeof value === 'string' ? `[["${value}]]\n` : `[[=${shown}]]\n`;
    if (cases.length > 10000) continue;
    parentPort?.postMessage(answers);
    answers = '';
  }
  parentPort?.postMessage(answers);
  process.exit();
}
