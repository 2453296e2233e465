// One triangle that covers the screen, behind everything.

out vec3 ray;

void main() {
  vec2 lens = vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
  ray = vec3(position.xy / lens, -1.0) * mat3(viewMatrix);
  gl_Position = vec4(position.xy, 1.0, 1.0);
}
