/** `npm run bench [-- PART...]`. The content is bundled by Vite, so the benchmarks are too. */
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { buildGame } from '../../build/bundle.js';

const outDir = resolve('node_modules/.cache/bench');
const input = { main: 'test/bench/main.ts', roomsHost: 'test/bench/roomsHost.ts' };

if (!process.env.LAST_PLATEAU_BUILD) await buildGame('dist');
await build({
  configFile: false,
  logLevel: 'warn',
  build: { ssr: true, outDir, rolldownOptions: { input, output: { entryFileNames: '[name].mjs' } } },
});
await import(pathToFileURL(resolve(outDir, 'main.mjs')).href);
