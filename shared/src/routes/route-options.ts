import type { Schema, Values } from '../options/schema.ts';

export const ROUTE_OPTIONS = {
  wade: {
    kind: 'number',
    label: 'Deepest water',
    help: 'the deepest water that a route enters',
    unit: 'length',
    min: 0,
    max: 20_000_000,
    default: 50,
  },
} as const satisfies Schema;

export type RouteOptions = Values<typeof ROUTE_OPTIONS>;
