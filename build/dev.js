/**
 * `npm run dev [-- OPTIONS of last-plateau play]`: Vite serves the page and reloads it, and the host starts again
 * whenever its code or the content changes.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { createServer } from 'vite';
import { z } from 'zod';
import { bundle, configOf } from './bundle.js';

const FOLDER = 'node_modules/.cache/last-plateau';
const PLAY = [`${FOLDER}/node/cli.mjs`, 'play', '--no-open', '--json', '--data-dir', `${FOLDER}/data`];
const hostSchema = z.object({ ownerUrl: z.string(), port: z.number() });

/** @type {import('node:child_process').ChildProcess | undefined} */
let running;
/** @type {z.infer<typeof hostSchema> | undefined} */
let host;

async function restartHost() {
  if (running?.kill()) await once(running, 'exit');
  const options = [...PLAY, '--port', String(host?.port ?? 0), ...process.argv.slice(2)];
  const started = spawn(process.execPath, options, { stdio: ['ignore', 'pipe', 'inherit'] });
  running = started;
  for await (const line of createInterface(started.stdout)) {
    host = hostSchema.parse(JSON.parse(line));
    return;
  }
}

/** @param {number} hostPort */
async function servePage(hostPort) {
  const toHost = { target: `http://127.0.0.1:${hostPort}`, changeOrigin: true };
  const server = await createServer({
    configFile: configOf('renderer'),
    clearScreen: false,
    server: { proxy: { '/api': toHost, '/socket.io': { ...toHost, ws: true, rewriteWsOrigin: true } } },
    plugins: [{ name: 'owner-token', transformIndexHtml: ownerTokenScript }],
  });
  await server.listen();
  server.printUrls();
  return server;
}

/** Each start of the host has a new owner token, which the page looks for in its own address. */
function ownerTokenScript() {
  const fragment = JSON.stringify(host ? new URL(host.ownerUrl).hash : '');
  return [{ tag: 'script', children: `history.replaceState(null, '', ${fragment})` }];
}

/** @type {import('vite').ViteDevServer | undefined} */
let page;
const watcher = await bundle('node', FOLDER, { watch: {} });
if ('on' in watcher) {
  watcher.on('event', async ({ code }) => {
    if (code !== 'BUNDLE_END') return;
    await restartHost();
    if (page) page.ws.send({ type: 'full-reload' });
    else if (host) page = await servePage(host.port);
  });
}
process.on('exit', () => running?.kill());
