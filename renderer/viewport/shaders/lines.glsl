// Lines and marks that lie on the ground. They are painted over the finished picture.

// 0: checkerboard, 1: straight, 2: inverted.
uniform int diagonalRule;
uniform float pixelRatio;
// The cursor's cell from the anchor; then 1 for its upper triangle, -1 for its lower, 0 for none.
uniform vec3 cursorTriangle;
// The ring's centre in cells from the anchor, then its outer and inner radius in centimetres.
uniform vec4 ring;

const vec3 CURSOR = vec3(1.0, 0.784, 0.341);

// How much of a value one pixel spans.
float perPixel(float value) {
  return max(length(vec2(dFdx(value), dFdy(value))) * pixelRatio, 1e-12);
}

// The coverage of a line `width` pixels wide, `away` from its middle.
float stroke(float away, float pixel, float width) {
  return clamp((0.5 * width - abs(away) / pixel) * pixelRatio + 0.5, 0.0, 1.0);
}

// Lines fade out before they are close enough to shimmer.
float sparseness(float pixel) {
  return 1.0 - smoothstep(0.07, 0.28, pixel);
}

// A line at every whole number.
float ruled(float value, float width) {
  float pixel = perPixel(value);
  return stroke(value - round(value), pixel, width) * sparseness(pixel);
}

float gridLines(vec2 value, float width) {
  return max(ruled(value.x, width), ruled(value.y, width));
}

vec3 drawCells(vec3 colour, vec2 cell) {
  vec2 whole = floor(cell);
  vec2 uv = cell - whole;
  bool isInverted = diagonalRule == 0 ? mod(whole.x + whole.y, 2.0) > 0.5 : diagonalRule == 2;
  float side = isInverted ? uv.x + uv.y - 1.0 : uv.y - uv.x;
  float sidePixel = isInverted ? perPixel(cell.x + cell.y) : perPixel(cell.y - cell.x);
  vec2 pixel = vec2(perPixel(cell.x), perPixel(cell.y));

  if (SHOW_GRID || SHOW_TRIANGLES) {
    float diagonal = SHOW_TRIANGLES ? stroke(side, sidePixel, 1.0) * sparseness(sidePixel) : 0.0;
    colour *= 1.0 - max(0.42 * gridLines(cell, 1.0), 0.3 * diagonal);
    // Wider squares take over where the cells are too small to show.
    float squares = max(gridLines(cell / 16.0, 1.0), gridLines(cell / 256.0, 1.0));
    colour *= 1.0 - (SHOW_GRID ? 0.3 * squares : 0.0);
  }

  if (cursorTriangle.z == 0.0 || whole != cursorTriangle.xy) return colour;
  vec2 toEdge = min(uv, 1.0 - uv);
  float edge = max(stroke(toEdge.x, pixel.x, 3.0), stroke(toEdge.y, pixel.y, 3.0));
  if (side * cursorTriangle.z < 0.0) return mix(colour, CURSOR, 0.35 * edge);
  return mix(colour, CURSOR, 0.35 + 0.65 * max(edge, stroke(side, sidePixel, 3.0)));
}

vec3 drawRing(vec3 colour, vec2 cell) {
  if (ring.z == 0.0) return colour;

  float radius = length((cell - ring.xy) * cellSize);
  float pixel = perPixel(radius);
  // At the horizon one pixel spans everything, the ring included.
  if (radius > 2.0 * ring.z) return colour;

  colour *= 1.0 - 0.4 * stroke(radius - ring.z, pixel, 3.5);

  float weight = 1.0 - smoothstep(min(ring.w, ring.z * 0.999), ring.z, radius);
  float inner = ring.w > 0.0 ? 0.5 * stroke(radius - ring.w, pixel, 1.0) : 0.0;
  return mix(colour, vec3(1.0), max(stroke(radius - ring.z, pixel, 1.5), max(inner, 0.12 * weight)));
}
