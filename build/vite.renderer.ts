import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { bareShaders, roundedIcons, splitNamedIcons, usedThreeElementsOnly } from './smallerPage.ts';

/** What the code is built for, and what index.html asks of an older browser. docs/testing.md says why these. */
const OLDEST = { chrome: '111', firefox: '121', safari: '16.4' };

const root = fileURLToPath(new URL('../renderer', import.meta.url));

export default defineConfig({
  root,
  plugins: [react(), usedThreeElementsOnly(root), splitNamedIcons, bareShaders, roundedIcons],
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
    // Once compressed, this is about the budget for what loads before the title screen.
    chunkSizeWarningLimit: 3000,
    // What the title needs compresses better as one file than as the dozens that it shares with later screens.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'game', tags: ['$initial'] }] } } },
    reportCompressedSize: false,
    license: { fileName: 'licenses.md' },
  },
});
