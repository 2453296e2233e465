// The core's lighting formula, with no gamma step.

// A direction, or with w = 1 a position from the eye.
uniform vec4 lightSource;
uniform vec3 diffuse;
uniform vec3 ambient;

// `shading` is 0 or 1 for the shadow, and then the share of the sky that is open.
vec3 simulated(vec3 base, vec3 normal, vec3 point, vec2 shading) {
  vec3 towards = lightSource.xyz - point * lightSource.w;
  float factor = max(0.0, dot(normal, towards)) / max(length(towards), 1e-20);
  return clamp(base * factor * shading.x + ambient, 0.0, 1.0) * shading.y;
}
