import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type Material,
} from 'three';
import type { DiagonalRule } from '#core/terrain/diagonals.ts';
import { patchGeometry } from './patch-geometry.ts';

/** One instance: its corner in cells from the anchor, its step, its atlas layer and its morph. */
export type Instance = readonly [x: number, z: number, step: number, layer: number, morph: number];

const INSTANCE_FLOATS = 5;

/** Many patches of one shape, in one draw call. */
export class PatchMesh extends Mesh<InstancedBufferGeometry, Material> {
  private instances = new InstancedInterleavedBuffer(new Float32Array(), INSTANCE_FLOATS);
  private rule: DiagonalRule | undefined;

  constructor(
    material: Material,
    private readonly quads: number,
  ) {
    super(new InstancedBufferGeometry(), material);
    this.frustumCulled = false;
  }

  show(rule: DiagonalRule, instances: readonly Instance[]): void {
    if (rule !== this.rule || instances.length > this.instances.count) {
      this.rebuild(rule, 2 * instances.length + 64);
    }
    this.instances.set(instances.flat(), 0);
    this.instances.needsUpdate = true;
    this.geometry.instanceCount = instances.length;
  }

  private rebuild(rule: DiagonalRule, capacity: number): void {
    const { positions, indices } = patchGeometry(rule, this.quads);
    const values = new Float32Array(capacity * INSTANCE_FLOATS);
    this.rule = rule;
    this.instances = new InstancedInterleavedBuffer(values, INSTANCE_FLOATS);
    this.instances.setUsage(DynamicDrawUsage);

    this.geometry.dispose();
    this.geometry = new InstancedBufferGeometry()
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setAttribute('place', new InterleavedBufferAttribute(this.instances, 4, 0))
      .setAttribute('morph', new InterleavedBufferAttribute(this.instances, 1, 4))
      .setIndex(new BufferAttribute(indices, 1));
  }
}
