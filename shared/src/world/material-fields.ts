/** A material's parts, as operations and files check them. */
import * as z from 'zod/mini';
import { wholeBetween } from '../base/json.ts';
import * as option from '../base/options/declare.ts';
import { MAX_TEXTURE } from '../terrain/cell-word.ts';
import { MATERIAL_SLOTS } from '../terrain/material-mix.ts';
import { fieldsOf, typedArray } from './fields.ts';
import { IMAGE_ROLES, MAX_MATERIAL_NAME, PATTERNS } from './material.ts';

export const MATERIAL_NAME = z.string().check(z.minLength(1), z.maxLength(MAX_MATERIAL_NAME));

export const MATERIAL_OPTIONS = {
  size: option.length('Size', 'how far its pattern or images span', { min: 1, max: 1_000_000 }),
  texture: option.count('Texture', 'its number in an Active Worlds world', {
    min: 0,
    max: MAX_TEXTURE,
  }),
};

export const MATERIAL_FIELDS = z.object({
  name: MATERIAL_NAME,
  colour: wholeBetween(0, 0xffffff),
  ...fieldsOf(MATERIAL_OPTIONS),
  pattern: z.nullable(z.enum(PATTERNS)),
});

export const SLOTTED_MATERIAL = z.extend(MATERIAL_FIELDS, {
  slot: wholeBetween(0, MATERIAL_SLOTS - 1),
});

export const MATERIAL_IMAGES = z.partialRecord(z.enum(IMAGE_ROLES), typedArray(Uint8Array));

/** Any of the world's own, or a standard one. */
export const materialOption = (help: string) => option.name('Material', help, PATTERNS);
