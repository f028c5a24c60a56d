import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('../renderer', import.meta.url)),
  plugins: [react()],
  build: {
    emptyOutDir: true,
    // The page's content security policy allows files from the host, and no data: fonts.
    assetsInlineLimit: 0,
    // three.js alone is past the default.
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    license: { fileName: 'licenses.md' },
  },
});
