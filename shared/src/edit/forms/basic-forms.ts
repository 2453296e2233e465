import { InputError } from '../../errors.ts';
import { MAX_HEIGHT } from '../../limits.ts';
import { contains } from '../../space/rect.ts';
import { formatMetres } from '../../space/units.ts';
import type { Point } from '../../space/vector.ts';
import { settableCorners } from '../../terrain/grid.ts';
import type { World } from '../../world/world.ts';
import type { Corner } from '../corners.ts';
import { readRecipe } from '../recipe/recipe-file.ts';
import { form, type Form } from './form.ts';

const height = (label: string, help: string) =>
  ({ kind: 'number', label, help, unit: 'length', min: -MAX_HEIGHT, max: MAX_HEIGHT }) as const;

const CORNERS = { min: 1, help: 'the corner nearest to each' };

/** Each corner once, however many of the points are nearest to it. */
function cornersAt({ terrain: { grid } }: World, points: readonly Point[]): Corner[] {
  const corners = new Map<string, Corner>();

  for (const { x, z } of points) {
    const cx = Math.round(x / grid.cellWidth) + 0;
    const cz = Math.round(z / grid.cellLength) + 0;
    if (!contains(settableCorners(grid), cx, cz)) {
      throw new InputError(`${formatMetres(x)}, ${formatMetres(z)} m is outside the terrain`);
    }
    corners.set(`${cx} ${cz}`, [cx, cz]);
  }
  return [...corners.values()];
}

export const RECIPE_FORM = form({
  name: 'recipe',
  help: 'replay steps saved from the History tab; a name that ends in .json is enough',
  options: {},
  file: { help: 'the recipe' },
  async toOperation({ readFile }) {
    const { name, bytes } = await readFile();
    return { kind: 'recipe', steps: readRecipe(name, bytes) };
  },
});

export const BASIC_FORMS: readonly Form[] = [
  form({
    name: 'set-corners',
    help: 'give single corners a height',
    options: { height: height('Height', 'the stored height, without the offset') },
    points: CORNERS,
    toOperation: ({ world, points, options }) => ({
      kind: 'set-corners',
      corners: cornersAt(world, points),
      ...options,
    }),
  }),

  form({
    name: 'move-corners',
    help: 'move single corners up or down',
    options: { by: height('By', 'how far up') },
    points: CORNERS,
    toOperation: ({ world, points, options }) => ({
      kind: 'move-corners',
      corners: cornersAt(world, points),
      ...options,
    }),
  }),

  form({
    name: 'offset',
    help: 'set the elevation offset, which changes no stored height',
    options: { height: height('Offset', 'how far the whole terrain is lifted') },
    toOperation: ({ options }) => ({
      kind: 'settings',
      settings: { elevationOffset: options.height, offsetEnabled: true },
    }),
  }),

  form({
    name: 'water',
    help: 'set the water level, or without one turn the water off',
    options: { level: height('Level', 'in world space') },
    optional: ['level'],
    toOperation: ({ given: { level } }) => ({
      kind: 'settings',
      settings:
        level === undefined ? { waterEnabled: false } : { waterEnabled: true, waterLevel: level },
    }),
  }),

  RECIPE_FORM,
];
