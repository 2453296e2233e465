import * as z from 'zod/mini';
import { readonly } from '../../base/json.ts';
import * as option from '../../base/options/declare.ts';
import { areaOf, type Rect } from '../../base/space/rect.ts';
import { OPTION_VALUES } from '../../world/fields.ts';
import { MATERIAL_NAME, materialOption } from '../../world/material-fields.ts';
import { operation } from '../../world/operation.ts';
import {
  applyGroundLimits,
  checkLimits,
  checkMeasurable,
  describeGroundLimits,
  isLimitedOn,
  reachOf,
  seaOf,
} from '../limits/apply-limits.ts';
import { GROUND_LIMITS } from '../limits/limit-table.ts';
import { PATH } from '../paths/path-fields.ts';
import { coverOfPaths, dryPathsIn, isDryPath } from '../paths/path-distance.ts';
import { suitable } from '../sculpt/chosen.ts';
import { optionsFrom } from '../sculpt/tool-operation.ts';
import { coverGround, labelOf } from './cover-ground.ts';
import { isImportWithMaterials, spareImport } from './imports-spared.ts';

export const RULE_OPTIONS = {
  strength: option.share('Strength', 'How much of what lies there it covers', { default: 1 }),
  ...GROUND_LIMITS,
  coversPaths: option.flag(
    'Covers paths',
    'Lay it over the materials of roads, pads and imports too',
  ),
};

const FIELDS = z.object({
  material: MATERIAL_NAME,
  options: OPTION_VALUES,
  /** Those that were laid before it and are not layers, so that nothing else remembers them. */
  paths: z.optional(readonly(z.array(PATH))),
});

type Rule = z.infer<typeof FIELDS>;

const spares = ({ options }: Rule, path: { material?: string }) =>
  path.material !== undefined && options.coversPaths !== true;

const heedsPath = (rule: Rule, path: { material?: string }) =>
  spares(rule, path) || isLimitedOn(rule.options, 'pathDistance');

export const MATERIAL_RULE = operation('material', FIELDS, {
  apply(world, rule, progress, beneath) {
    const { terrain } = world;
    const { options } = rule;
    const layers = beneath?.filter(isDryPath) ?? dryPathsIn(world.stack?.layers);
    const ground = { terrain, sea: seaOf(world), paths: [...layers, ...(rule.paths ?? [])] };
    const spared = ground.paths.filter((path) => spares(rule, path));
    const imports = beneath?.filter(isImportWithMaterials) ?? [];
    checkLimits(RULE_OPTIONS, options);
    checkMeasurable(ground, options);

    return coverGround(world, rule.material, progress, (corners: Rect) => {
      const shares = new Float32Array(areaOf(corners)).fill(Number(options.strength ?? 1));
      applyGroundLimits(ground, options, corners, shares);
      for (const merge of imports) spareImport(world, merge, corners, shares);
      if (spared.length === 0) return shares;

      const cover = coverOfPaths(terrain.grid, spared, corners);
      return shares.map((share, at) => share * (1 - cover[at]));
    });
  },
  live: {
    describe: ({ material }) => ({ form: 'material', label: labelOf(material) }),
    spell: ({ material, options }) => ({
      forms: ['material'],
      given: { name: material, ...options },
    }),
    // A cell's texture needs its far corners too.
    footprint: (grid, { options }) => ({ kind: 'local', reach: reachOf(grid, options) + 1 }),
    heeds: (rule, beneath) =>
      isDryPath(beneath)
        ? heedsPath(rule, beneath)
        : isImportWithMaterials(beneath) && rule.options.coversPaths !== true,
    readsSettings: ({ options }) => isLimitedOn(options, 'aboveSea', 'waterDistance'),
    isSurface: true,
  },
  limits: ({ options }) => describeGroundLimits(options),
  forms: (form) => [
    form({
      name: 'material',
      help: 'Lay a material wherever the limits allow',
      options: { name: materialOption('The material to lay'), ...RULE_OPTIONS },
      optional: optionsFrom(RULE_OPTIONS).optional,
      toFields({ options, given, preceding = [] }) {
        const rule = { material: options.name, options: suitable(RULE_OPTIONS, given) };
        const paths = preceding
          .filter(isDryPath)
          .filter((path) => heedsPath(rule, path))
          .map((path) => z.parse(PATH, path));
        return paths.length > 0 ? { ...rule, paths } : rule;
      },
    }),
  ],
});
