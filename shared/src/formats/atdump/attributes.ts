/** The attributes that Terrainy owns: what messages call each, and its id in versions 1 and 4. */
export const ATTRIBUTES = {
  terrainEnabled: ['the terrain switch', 65, 45],
  offset: ['the elevation offset', 141, 110],
  waterEnabled: ['the water switch', 123, 117],
  waterLevel: ['the water level', 116, 119],
  lightX: ["the light's x", 41, 67],
  lightY: ["the light's y", 42, 68],
  lightZ: ["the light's z", 43, 69],
  lightRed: ["the light's red", 44, 65],
  lightGreen: ["the light's green", 45, 63],
  lightBlue: ["the light's blue", 46, 59],
  ambientRed: ['the ambient red', 47, 12],
  ambientGreen: ['the ambient green', 48, 11],
  ambientBlue: ['the ambient blue', 49, 10],
  entryPoint: ['the entry point', 69, 47],
} as const;

export type Attribute = keyof typeof ATTRIBUTES;
export type AtdumpVersion = 1 | 4;

export const DIRECTION = ['lightX', 'lightY', 'lightZ'] as const;
export const DIFFUSE = ['lightRed', 'lightGreen', 'lightBlue'] as const;
export const AMBIENT = ['ambientRed', 'ambientGreen', 'ambientBlue'] as const;

export const idOf = (attribute: Attribute, version: AtdumpVersion): number =>
  ATTRIBUTES[attribute][version === 1 ? 1 : 2];
