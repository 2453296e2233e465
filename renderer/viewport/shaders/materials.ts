import { DoubleSide, GLSL3, ShaderMaterial } from 'three';
import { NODE_CORNERS } from '../terrain/node.ts';
import air from './air.glsl?raw';
import land from './land.glsl?raw';
import lines from './lines.glsl?raw';
import skyFragment from './sky.frag.glsl?raw';
import skyVertex from './sky.vert.glsl?raw';
import terrainFragment from './terrain.frag.glsl?raw';
import terrainVertex from './terrain.vert.glsl?raw';

/** Every material reads the same uniforms, and takes those that its shaders name. */
export type Uniforms = Record<string, { value: unknown }>;

function material(uniforms: Uniforms, vertexShader: string, fragmentParts: string[]) {
  return new ShaderMaterial({
    glslVersion: GLSL3,
    defines: { NODE_CORNERS },
    side: DoubleSide,
    uniforms,
    vertexShader,
    fragmentShader: [air, ...fragmentParts].join('\n'),
  });
}

export const terrainMaterial = (uniforms: Uniforms) =>
  material(uniforms, terrainVertex, [land, lines, terrainFragment]);

export const skyMaterial = (uniforms: Uniforms) => material(uniforms, skyVertex, [skyFragment]);
