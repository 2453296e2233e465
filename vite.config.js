import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'renderer',
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/renderer',
    emptyOutDir: true,
    target: 'chrome114',
    // Inlined assets would need data: URLs in the content security policy.
    assetsInlineLimit: 0,
    // The page loads from the local disk, where one large script costs nothing.
    chunkSizeWarningLimit: 4000,
  },
});
