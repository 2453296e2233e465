import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'renderer',
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  // Found late, a worker's packages would reload the page in the middle of opening a file.
  optimizeDeps: { entries: ['index.html', 'workers/*-worker.ts'] },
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
