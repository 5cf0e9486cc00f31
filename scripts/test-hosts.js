// npm run test:hosts: the browser tests in Firefox, their main paths in WebKit, and real projects.
import { buildPackage } from './lib/dist.js';
import { runTests } from './lib/run.js';
import { needJdk25, needTools, needWindowsNode } from './lib/setup.js';
import { suitsWine } from './lib/tools.js';

await needTools('Chromium', 'Firefox', 'MkDocs Material', 'Sphinx', 'Git', 'a JDK', 'Python');
// WebKit's driver is for Linux alone, and its tests are skipped elsewhere.
if (process.platform === 'linux') await needTools('WebKit');
if (suitsWine) await needWindowsNode();
await needJdk25();
await buildPackage();
runTests(/^tests\/browser\//, { DIVISOR_GAME_BROWSER: 'firefox' });
runTests(/^tests\/hosts\//, {}, 1);
