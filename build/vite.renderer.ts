import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

/** What the code is built for, and what index.html asks of an older browser. docs/testing.md says why these. */
const OLDEST = { chrome: '111', firefox: '121', safari: '16.4' };

/** A module goes into one chunk whole, so the icons that are fetched later come from a copy of theirs. */
const splitNamedIcons: Plugin = {
  name: 'split-named-icons',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^react-icons\/gi$/ },
    async handler(source, importer) {
      if (!importer?.endsWith('namedIcons.ts')) return null;
      const resolved = await this.resolve(source, importer);
      return resolved && { ...resolved, id: `${resolved.id}?named` };
    },
  },
};

export default defineConfig({
  root: fileURLToPath(new URL('../renderer', import.meta.url)),
  plugins: [react(), splitNamedIcons],
  define: Object.fromEntries(
    Object.entries(OLDEST).map(([name, version]) => [
      `import.meta.env.OLDEST_${name.toUpperCase()}`,
      version,
    ]),
  ),
  build: {
    target: Object.entries({ ...OLDEST, edge: OLDEST.chrome, ios: OLDEST.safari }).map((pair) =>
      pair.join(''),
    ),
    emptyOutDir: true,
    // The page's content security policy allows files from the host, and no data: fonts.
    assetsInlineLimit: 0,
    // About 1 MB once compressed, which is the budget for what loads before the title screen.
    chunkSizeWarningLimit: 3200,
    // What the title needs compresses better as one file than as the dozens that it shares with later screens.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'game', tags: ['$initial'] }] } } },
    reportCompressedSize: false,
    license: { fileName: 'licenses.md' },
  },
});
