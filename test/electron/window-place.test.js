import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { lastPlace } from '../../electron/window-place.ts';
import { testFolder } from '../support/test-folder.js';

const userData = vi.hoisted(() => ({ path: '' }));
vi.mock('electron', () => {
  const display = () => ({ workArea: { x: 0, y: 30, width: 1366, height: 738 } });
  return {
    app: { getPath: () => userData.path },
    screen: { getDisplayMatching: display, getPrimaryDisplay: display },
  };
});

function placeAfter(text) {
  userData.path = testFolder();
  writeFileSync(join(userData.path, 'window.json'), text);
  return lastPlace();
}

test.for([
  ['on the display stays', [50, 60, 1000, 700], [50, 60, 1000, 700]],
  ['on a display that has gone comes back', [2500, -900, 1000, 700], [366, 30, 1000, 700]],
  ['too large for the display shrinks', [9, 9, 3000, 2000], [0, 30, 1366, 738]],
])('a window %s', ([, [x, y, width, height], expected]) => {
  const place = placeAfter(JSON.stringify({ bounds: { x, y, width, height }, isMaximised: true }));
  expect([Object.values(place.bounds), place.isMaximised]).toEqual([expected, true]);
});

test('a torn file gives the first size, as far as the display has room', () => {
  expect(placeAfter('{"bou')).toEqual({ bounds: { width: 1366, height: 738 }, isMaximised: false });
});
