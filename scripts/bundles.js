import { packagesApart } from './packages-apart.js';

/** esbuild's settings for everything that runs in Node. The page is built by Vite. */
const node = { bundle: true, platform: 'node', target: 'node18', logLevel: 'warning' };

// CommonJS: a sandboxed preload cannot be a module, and one such file starts fastest.
const commonJs = {
  ...node,
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  external: ['electron'],
};

export const BUNDLES = {
  electron: {
    ...commonJs,
    entryPoints: ['electron/main.ts', 'electron/preload.ts'],
    outdir: 'dist/electron',
  },
  cli: {
    ...commonJs,
    entryPoints: ['cli/terrainy.ts'],
    outdir: 'dist/cli',
    banner: { js: '#!/usr/bin/env node' },
    // These are small once shaken, and are needed at most starts or called for every corner.
    plugins: [packagesApart(['commander', 'pure-rand', 'simplex-noise', 'zod'])],
    supported: { 'dynamic-import': false },
  },
  library: {
    ...node,
    // The same chunks serve Node and browsers, so packages give their portable builds.
    platform: 'browser',
    target: 'es2022',
    external: ['node:*'],
    format: 'esm',
    // Each codec becomes a chunk of its own, loaded when a file needs it.
    splitting: true,
    entryPoints: { index: 'shared/src/library/index.ts', node: 'shared/node/index.ts' },
    outdir: 'shared/dist',
    chunkNames: 'chunks/[name]-[hash]',
  },
};
