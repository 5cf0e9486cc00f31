// Starting a headless browser, for the tests and the benchmark.
import puppeteer from 'puppeteer-core';
import { findChromium, findFirefox } from './tools.js';

/** @param {'chromium' | 'firefox'} name */
export function launch(name) {
  if (name === 'firefox') {
    return puppeteer.launch({ browser: 'firefox', executablePath: findFirefox() });
  }
  const args = ['--disable-gpu', '--disable-quic', '--disable-component-update'];
  // Chromium refuses to start as root with its sandbox on.
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  return puppeteer.launch({ executablePath: findChromium(), args });
}
