// Draws the pictures in docs/generators.md: node scripts/gallery.js [FOLDER [SIDE [NAME…]]]
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { ROOT } from './project.js';

const [folder = join(ROOT, 'docs/images/gallery'), side = 257, ...names] = process.argv.slice(2);

// The core is TypeScript, which Node 20 cannot load.
const { outputFiles } = await esbuild.build({
  entryPoints: [join(ROOT, 'scripts/gallery-pictures.js')],
  bundle: true,
  format: 'esm',
  write: false,
});
const code = Buffer.from(outputFiles[0].contents).toString('base64');
const { PICTURES, draw } = await import(`data:text/javascript;base64,${code}`);

mkdirSync(folder, { recursive: true });
for (const name of names.length > 0 ? names : Object.keys(PICTURES)) {
  const start = performance.now();
  const world = PICTURES[name](Number(side));
  console.log(`${name}: ${Math.round(performance.now() - start)} ms`);
  writeFileSync(join(folder, `${name}.png`), draw(world, Number(side)));
}
