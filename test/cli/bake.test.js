import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { dumpOf } from '../e2e/support/worlds.js';
import { testFolder } from '../support/test-folder.js';
import { useCommandLine } from './built.js';

const { run } = useCommandLine();

/** A block 25 m high from (0, 0) to (70, 70), which bakes as 10 × 10 corners. */
function bake(...options) {
  const [dump, png] = ['block.txt', 'map.png'].map((name) => join(testFolder(), name));
  writeFileSync(
    dump,
    dumpOf((cx, cz) => (cz === 6 ? 50 : 25)),
  );

  const result = run(['bake', dump, png, ...options]);
  const image = result.status === 0 && decode(readFileSync(png));
  const at = (cx, cz) => [...image.data.subarray(3 * ((8 - cz) * 10 + 8 - cx)).subarray(0, 3)];
  return { ...result, image, at };
}

test('it writes a pixel for each corner, by the light that is given', () => {
  const { stdout, at } = bake(
    '--light',
    '-4,3,0,0',
    '--diffuse',
    '1,0.5,0',
    '--ambient',
    '0,0.1,0.2',
  );
  expect(stdout).toContain('10 × 10 pixels');
  expect(at(3, 3)).toEqual([153, 102, 51]);
});

test('a point light is in metres', () => {
  expect(bake('--light', '30,55,-10,1', '--ambient', '0,0,0').at(3, 3)).toEqual([153, 153, 153]);
});

test('--shadows darkens the ground behind a wall', () => {
  expect([bake().at(3, 4)[0], bake('--shadows').at(3, 4)[0]]).toEqual([191, 10]);
});

test('--map picture has the size that is asked for', () => {
  const { stdout, image } = bake('--map', 'picture', '--pixels', '90', '--json');
  expect(JSON.parse(stdout)).toMatchObject({ map: 'picture', width: 90, height: 90 });
  expect(image.width).toBe(90);
});

test.each([
  ['--light', '1,2,3', 'is not X,Y,Z,W'],
  ['--light', '1,2,3,2', 'W must be 0'],
  ['--light', '0,0,0,0', 'no direction'],
  ['--diffuse', '255,0,0', 'outside 0 to 1'],
  ['--pixels', '100', 'does not apply to --map light'],
])('%s %s is wrong usage', (flag, value, cause) => {
  const { status, stderr } = bake(flag, value);
  expect(status).toBe(2);
  expect(stderr).toContain(flag);
  expect(stderr).toContain(cause);
});
