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
    // About 1 MB once compressed, which is the budget for what loads before the title screen.
    chunkSizeWarningLimit: 3200,
    reportCompressedSize: false,
    license: { fileName: 'licenses.md' },
  },
});
