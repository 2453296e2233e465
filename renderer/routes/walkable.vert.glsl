// The mesh only nears the ground, and so do distant patches. Sliding each vertex towards the eye
// keeps it on top without moving it on the screen.

uniform float walkableLift;

void main() {
  vec3 point = mat3(viewMatrix) * (modelMatrix * vec4(position, 1.0)).xyz;
  float nearer = min(0.5, 0.004 + walkableLift / length(point));
  gl_Position = projectionMatrix * vec4(point * (1.0 - nearer), 1.0);
}
