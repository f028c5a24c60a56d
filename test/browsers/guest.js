/** The guest's computer: a display, and a browser on it that takes steps from standard input. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { startFirefox } from './firefox.js';
import { startWebKit } from './webkit.js';

const [name, home] = process.argv.slice(2);
const [width, height] = [1024, 720];
process.env.TMPDIR = home;

// Its one socket is an abstract one, which belongs to this network namespace.
const screen = `-displayfd 1 -nolisten tcp -nolisten unix -screen 0 ${width + 100}x${height + 200}x24`;
const xvfb = spawn('Xvfb', screen.split(' '), { stdio: ['ignore', 'pipe', 'ignore'] });
const [display] = await once(createInterface(xvfb.stdout), 'line');
const env = {
  PATH: process.env.PATH,
  HOME: home,
  TMPDIR: home,
  DISPLAY: `:${display}`,
  LANG: 'C.UTF-8',
  NO_AT_BRIDGE: '1',
};

const errors = [];
const start = { Firefox: startFirefox, WebKit: startWebKit }[name];
const steps = {
  ...(await start({ env, width, height, onError: (error) => errors.push(error) })),
  errors: () => errors,
};

for await (const line of createInterface(process.stdin)) {
  const [step, ...args] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ value: await steps[step](...args) }));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  }
}
