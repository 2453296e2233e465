import { floorAt } from '../src/floors/floors.ts';
import { heightAt, heightsAt } from '../src/query/height.ts';
import { activeOffset } from '../src/world/world.ts';
import { choicesFrom, companionsFrom } from './open-options.ts';
import { readWorldFile } from './read-world-file.ts';

/** The command line's options, as its text or as numbers. Lengths are metres unless `unit` is 'cm'. */
export interface OpenOptions {
  /** The size of a cell: `2`, `'2x3'` or `[2, 3]`. */
  readonly cell?: string | number | readonly [width: number, length: number];
  /** The heights of an image's black and white: `'0:100'` or `[0, 100]`. */
  readonly range?: string | readonly [min: number, max: number];
  /** The samples across and down a file that has no header: `'513x257'` or `[513, 257]`. */
  readonly size?: string | number | readonly [width: number, height: number];
  readonly endian?: 'little' | 'big';
  /** The corner that an image's bottom right pixel becomes: `'0,0'` or `[0, 0]`. */
  readonly corner?: string | readonly [cx: number, cz: number];
  readonly diagonals?: 'checkerboard' | 'straight' | 'inverted';
  readonly channel?: 'red' | 'green' | 'blue' | 'alpha';
  readonly encoding?: 'terrain-rgb' | 'terrarium';
  /** What the comma means in an ASCII grid's `1,500`. */
  readonly comma?: 'decimal' | 'thousands';
  readonly elevationOffset?: string | number;
  /** The path of an AW atdump, which gives the elevation offset unless `elevationOffset` does. */
  readonly atdump?: string;
  /** Rasters to add as height layers: `'deck.png'`, or `'deck.png@0'` where 0 means no floor. */
  readonly layer?: string | readonly string[];
  /** OBJ, glTF or GLB meshes to stand on: `'bridge.glb'`, or `'bridge.glb@10,0,-25'` to place it. */
  readonly structure?: string | readonly string[];
  /** The unit of these options alone. Queries are always in centimetres. */
  readonly unit?: 'm' | 'cm';
}

/** Everything is in centimetres, with +x west, +z north and y up. NaN means no ground. */
export interface World {
  /** The terrain's height, without the elevation offset. */
  heightAt(x: number, z: number): number;
  /** `heightAt` for each pair in `x0, z0, x1, z1, …`. Fills and returns `out`. */
  heightsAt<Out extends Float64Array | Float32Array | number[]>(
    xzPairs: ArrayLike<number>,
    out: Out,
  ): Out;
  /** The floor for an actor at height y, in world space: the terrain, a layer or a structure. */
  floorAt(x: number, y: number, z: number): number;
  /** 0 while the offset is switched off. */
  readonly elevationOffset: number;
  /** What was assumed, clipped or ignored in reading the file. */
  readonly notes: readonly string[];
}

/** Opens any file that Terrainy reads. A bad one is rejected with its name, the place and the cause. */
export async function openWorld(path: string, options: OpenOptions = {}): Promise<World> {
  const [choices, companions] = [choicesFrom(options), companionsFrom(options)];
  const { world, notes } = await readWorldFile(path, choices, companions, options.unit);
  const { terrain } = world;

  return {
    heightAt: (x, z) => heightAt(terrain, x, z),
    heightsAt: (xzPairs, out) => heightsAt(terrain, xzPairs, out),
    floorAt: (x, y, z) => floorAt(world, x, y, z),
    elevationOffset: activeOffset(world),
    notes,
  };
}
