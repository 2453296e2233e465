uniform highp sampler2DArray atlas;
uniform float lift;
// Writes the height above the eye in place of a colour.
uniform bool isProbe;

in vec3 point;
in vec2 cell;
in vec2 quad;
in vec3 cornerNormal;
in vec4 cornerColour;
flat in int layer;

out vec4 screenColour;

// Negative where there is no ground.
int cellWord() {
  ivec2 texel = clamp(ivec2(quad), 0, NODE_CORNERS - 2);
  return layer < 0 ? 0 : int(texelFetch(atlas, ivec3(texel, layer), 0).z);
}

vec3 sunlit(vec3 base, vec3 normal) {
  float sky = 0.35 + 0.65 * normal.y * normal.y;
  return base * (sunlight() * max(dot(normal, sunDirection), 0.0) + SKYLIGHT * sky);
}

void main() {
  vec3 normal = normalize(cornerNormal);
  vec3 land = landColour(cell, point.y - lift, point.y - waterFromEye, normal);
  vec3 base = fromScreen(toScreen(land) * (1.0 - cornerColour.a) + cornerColour.rgb);

  // With the triangles on show, each is lit as the flat thing that it is.
  vec3 face = cross(dFdx(point), dFdy(point));
  if (SHOW_TRIANGLES && face.y != 0.0) normal = normalize(face * sign(face.y));

  vec3 colour = toScreen(asSeen(sunlit(base, normal), vec3(0.0), point));
  colour = drawRing(drawCells(colour, cell), cell);

  if (cellWord() < 0) discard;
  screenColour = vec4(isProbe ? vec3(point.y) : colour, 1.0);
}
