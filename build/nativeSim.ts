/// <reference types="vitest/config" />
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'vite';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
/** Vitest leaves whatever lies in node_modules to Node. */
const CACHE = join(ROOT, 'node_modules/.cache');

const sources = ['content', 'sim'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => join(ROOT, folder, file)),
);

let compiled: Promise<string> | undefined;

async function compile() {
  mkdirSync(CACHE, { recursive: true });
  const outDir = mkdtempSync(join(CACHE, 'sim-'));
  process.once('exit', () => rmSync(outDir, { recursive: true }));
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: true,
      outDir,
      sourcemap: true,
      rolldownOptions: {
        input: sources,
        output: { preserveModules: true, preserveModulesRoot: ROOT, entryFileNames: '[name].mjs' },
      },
    },
  });
  return outDir;
}

/**
 * Has the tests import `sim/` and `content/` as Node's own modules, compiled once a run. Vitest's module runner turns
 * each use of an import into a call of a getter, which makes a battle several times slower.
 */
export function nativeSim(): Plugin {
  let isWatching = false;
  return {
    name: 'native-sim',
    enforce: 'pre',
    // To rerun a test on a change, Vitest has to see the sources.
    configureVitest: ({ vitest }) => void (isWatching = vitest.config.watch),
    async resolveId(source, importer) {
      const file = importer && resolve(dirname(importer), source);
      if (isWatching || !file || !sources.includes(file)) return null;
      return join(await (compiled ??= compile()), relative(ROOT, file).replace(/ts$/, 'mjs'));
    },
  };
}
