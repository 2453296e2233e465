import {
  BufferAttribute,
  BufferGeometry,
  Group,
  Mesh,
  type Camera,
  type Material,
  type WebGLRenderer,
} from 'three';
import type { Point } from '#core/space/vector.ts';
import { heightRange } from '#core/terrain/summary.ts';
import { activeOffset } from '#core/world/world.ts';
import { shownWorld, useDocument } from '../state/document.ts';
import { useView } from '../state/view.ts';
import { focalLength } from './camera.ts';
import { GRAPHICS } from './graphics.ts';
import { aimLens } from './lens.ts';
import { clearance } from './navigation.ts';
import { Materials } from './shaders/materials.ts';
import { noiseTexture } from './shaders/noise-texture.ts';
import {
  anchorNear,
  lineUniforms,
  placeUniforms,
  sceneryUniforms,
  switchesOf,
} from './shaders/uniforms.ts';
import { Atlas } from './terrain/atlas.ts';
import { choosePatches, type Patch } from './terrain/choose-patches.ts';
import { NODE_QUADS, stepOf } from './terrain/node.ts';
import { PatchMesh, type Instance } from './terrain/patch-mesh.ts';
import { writeTexels } from './terrain/texels.ts';
import { TileCache } from './terrain/tile-cache.ts';

/** A patch is 2,304 triangles with its skirt, so a GPU gets just under a million. */
const PATCHES_ON_GPU = 420;
const PATCHES_IN_SOFTWARE = 96;

const SKIRT_PIXELS = 6;

function skyMesh(material: Material): Mesh {
  const corners = new BufferAttribute(Float32Array.of(-1, -1, 0, 3, -1, 0, -1, 3, 0), 3);
  const sky = new Mesh(new BufferGeometry().setAttribute('position', corners), material);
  sky.frustumCulled = false;
  // Last, so that only the pixels that the terrain leaves are shaded.
  sky.renderOrder = 1;
  return sky;
}

/** The terrain, water and sky. The eye is the scene's origin, so nothing shakes far from the world's. */
export class Landscape extends Group {
  readonly sky: Mesh;
  readonly materials = new Materials();
  private readonly budget: number;
  private readonly atlas: Atlas;
  private readonly tiles = new TileCache(shownWorld().terrain);
  private readonly detailed: PatchMesh;
  private readonly unset: PatchMesh;
  /** Land is coloured by the heights that it had when opened, so that a stroke recolours nothing else. */
  private opened = { id: NaN, range: { min: 0, max: 0 } };

  constructor(private readonly renderer: WebGLRenderer) {
    super();
    const context = renderer.getContext();
    const layers = Number(context.getParameter(WebGL2RenderingContext.MAX_ARRAY_TEXTURE_LAYERS));
    this.budget = Math.min(layers, GRAPHICS === 'software' ? PATCHES_IN_SOFTWARE : PATCHES_ON_GPU);
    this.atlas = new Atlas(Math.min(layers, 2 * this.budget));
    this.materials.setUniforms({
      atlas: this.atlas.texture,
      noise: noiseTexture(),
      isProbe: false,
    });

    this.detailed = new PatchMesh(this.materials.terrain, NODE_QUADS);
    this.unset = new PatchMesh(this.materials.terrain, 1);
    this.sky = skyMesh(this.materials.sky);
    this.add(this.detailed, this.unset, this.sky);
    renderer.domElement.addEventListener('webglcontextrestored', () => this.atlas.clear());
  }

  /** Brings the scene and the camera up to date with the editor's state. */
  update(camera: Camera): void {
    const world = shownWorld();
    const { terrain } = world;
    const view = useView.getState();
    const { id } = useDocument.getState();
    if (id !== this.opened.id) this.opened = { id, range: heightRange(terrain) };

    this.tiles.follow(terrain);
    const { patches, coarseness } = choosePatches(
      this.tiles,
      view,
      activeOffset(world),
      this.budget,
    );
    const anchor = anchorNear(terrain.grid, view.camera.position);
    const instances = (hasSamples: boolean) =>
      patches
        .filter(({ tile }) => (tile.heights !== null) === hasSamples)
        .map((patch) => this.instanceOf(patch, anchor));
    this.detailed.show(terrain.grid.diagonals, instances(true));
    this.unset.show(terrain.grid.diagonals, instances(false));

    aimLens(camera, view, Math.max(clearance(), terrain.grid.cellWidth / 20) / 100);
    this.materials.setSwitches(switchesOf(world));
    this.materials.setUniforms({
      ...placeUniforms(world, anchor),
      ...sceneryUniforms(world, this.opened.range),
      ...lineUniforms(world, anchor),
      pixelRatio: this.renderer.getPixelRatio(),
      skirt: [0, (SKIRT_PIXELS * coarseness) / focalLength(view)],
    });
  }

  private instanceOf({ tile, morph }: Patch, anchor: Point): Instance {
    const write = (texels: Float32Array) => writeTexels(this.tiles.terrain, tile, texels);
    const layer = tile.heights ? this.atlas.layerOf(tile, write) : -1;
    return [tile.x0 - anchor.x, tile.z0 - anchor.z, stepOf(tile), layer, morph];
  }
}
