import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { VERSION_1_MAP } from '../formats/version-1-map.js';
import { skipUnless } from '../support/skip.js';
import { testFolder } from '../support/test-folder.js';
import { compile, hasCompiler } from './c-reader.js';

test("the manual's example works, and is not built where NaN would not", (context) => {
  skipUnless(context, hasCompiler('C99'), 'there is no compiler for C99');
  const folder = testFolder();
  const [source, program, map] = ['floor.c', 'floor', 'a.tmap'].map((name) => join(folder, name));

  const manual = readFileSync(new URL('../../docs/server-map.md', import.meta.url), 'utf8');
  writeFileSync(source, /```c\n(.*?)```/s.exec(manual)[1]);
  writeFileSync(map, VERSION_1_MAP);
  compile('C99', source, program, ['-O2']);

  const run = (path) => spawnSync(program, [path, '3000', '400', '600'], { encoding: 'utf8' });
  expect(run(map).stdout).toBe('terrain 152.000, floor 500.000\n');
  expect(run(source).stderr).toBe(`${source}: it is not a server map\n`);
  expect(() => compile('C99', source, program, ['-ffast-math'])).toThrow('terrainy.h needs NaN');
});
