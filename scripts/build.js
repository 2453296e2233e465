// Builds everything, or the parts named: page, electron, cli, library.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';
import { BUNDLES } from './bundles.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const named = process.argv.slice(2);
const isWanted = (part) => named.length === 0 || named.includes(part);

for (const [part, settings] of Object.entries(BUNDLES)) {
  if (!isWanted(part)) continue;
  rmSync(settings.outdir, { recursive: true, force: true });
  await esbuild.build(settings);
}

if (isWanted('electron')) {
  // Makes dist an app of its own, for electron-builder.
  const { name, productName, version, description, license, author } = JSON.parse(
    readFileSync('package.json', 'utf8'),
  );
  const manifest = { name, productName, version, description, license, author };
  writeFileSync('dist/package.json', JSON.stringify({ ...manifest, main: 'electron/main.cjs' }));
  copyFileSync('LICENSE', 'dist/LICENSE');
}

if (isWanted('library')) {
  const tsc = fileURLToPath(import.meta.resolve('typescript/bin/tsc'));
  execFileSync(process.execPath, [tsc, '-p', 'shared/tsconfig.types.json'], { stdio: 'inherit' });
}

if (isWanted('page')) {
  const vite = await import('vite');
  await vite.build({ logLevel: 'warn' });
}
