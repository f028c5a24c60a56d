import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

/** The Electron main process and the command line. Every library is bundled, so an install needs no other package. */
export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  publicDir: false,
  ssr: { noExternal: true, external: ['electron'] },
  build: {
    ssr: true,
    target: 'node20',
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { main: 'electron/main.ts', cli: 'electron/cli/main.ts', worker: 'electron/cli/worker.ts' },
      output: { entryFileNames: '[name].mjs', chunkFileNames: 'chunks/[name]-[hash].mjs' },
    },
  },
});
