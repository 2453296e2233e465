// The cells' own textures, in screen colours.

// By texture number: its built-in colour, and in alpha its layer in `images`, or 1 for none.
uniform sampler2D palette;
uniform highp sampler2DArray images;

vec3 textureColour(int word, vec2 cell) {
  int number = word & 0x3fff;
  int turns = word >> 14;
  vec4 entry = texelFetch(palette, ivec2(number & 127, number >> 7), 0);

  // Unturned, an image's top left is at the south-east corner.
  vec2 st = fract(cell);
  if ((turns & 1) == 1) st = vec2(1.0 - st.y, st.x);
  if ((turns & 2) == 2) st = 1.0 - st;
  vec3 image = textureGrad(images, vec3(st, round(entry.a * 255.0)), dFdx(cell), dFdy(cell)).rgb;

  // A plain colour has a notch at its top left, to show its turn from close by.
  float nearness = 1.0 - smoothstep(0.03, 0.08, length(fwidth(cell)));
  float notch = 0.22 * nearness * step(st.x + st.y, 0.25);
  return entry.a < 1.0 ? image : entry.rgb * (1.0 - notch);
}
