// The colour of ground that has none of its own, from its height and slope.

// The stored height that counts as the lowland, and how far above it the summits are.
uniform vec2 relief;

const vec3 SAND = vec3(0.56, 0.47, 0.30);
const vec3 MEADOW = vec3(0.170, 0.250, 0.062);
const vec3 WOOD = vec3(0.055, 0.125, 0.042);
const vec3 HEATH = vec3(0.245, 0.225, 0.105);
const vec3 DARK_ROCK = vec3(0.150, 0.130, 0.115);
const vec3 PALE_ROCK = vec3(0.330, 0.295, 0.255);
const vec3 SNOW = vec3(0.72, 0.74, 0.78);

// Centimetres of relief below which summits have no snow.
const float SNOWY_RELIEF = 30000.0;

vec3 landColour(vec2 cell, float height, float aboveWater, vec3 normal) {
  // From far enough off to show its repeats, the pattern would hide the relief.
  float nearness = 1.0 - smoothstep(0.5, 1.2, length(dFdx(cell)) * pixelRatio);
  vec4 broad = (noiseAt(cell, 128.0) - 0.5) * nearness;
  vec4 fine = noiseAt(cell, 8.0) - 0.5;
  float altitude = (height - relief.x) / relief.y + 0.22 * broad.x + 0.06 * fine.x;
  float steepness = 1.0 - normal.y + 0.10 * broad.y + 0.08 * fine.y;

  float woods = smoothstep(-0.16, 0.16, broad.z + 0.3 * fine.z + 1.2 * steepness - 0.12);
  vec3 colour = mix(MEADOW, WOOD, 0.75 * woods);
  colour = mix(colour, HEATH, smoothstep(0.36, 0.66, altitude));

  float shore = aboveWater / waterClarity + 0.3 * broad.w + 0.1 * fine.w;
  if (HAS_WATER) colour = mix(SAND, colour, smoothstep(0.12, 0.32, shore));

  vec3 rock = mix(DARK_ROCK, PALE_ROCK, 0.5 + broad.w + 0.7 * fine.z);
  colour = mix(colour, rock, smoothstep(0.20, 0.34, steepness + 0.2 * smoothstep(0.6, 1.0, altitude)));

  float snow = smoothstep(0.80, 0.88, altitude - 0.35 * steepness);
  return mix(colour, SNOW, snow * step(SNOWY_RELIEF, relief.y)) * (1.0 + 0.28 * fine.w);
}
