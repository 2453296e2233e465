/** The public types. They import nothing, so that no inner type can become a promise by accident. */

/** A place on the map, in centimetres: +x is west and +z is north. */
export interface Point {
  readonly x: number;
  readonly z: number;
}

/** A place on the map in the axes of an engine whose Z is up. */
export interface ZUpPoint {
  readonly x: number;
  readonly y: number;
}

/** A place in world space; y is up. */
export interface Position extends Point {
  readonly y: number;
}

/** What something met. An `object` is a propdump's. */
export type Surface = 'terrain' | 'layer' | 'structure' | 'object' | 'scatter';

/**
 * Everything is in centimetres, with +x west, +z north and y up. NaN means no ground. All but
 * `heightAt` and `heightsAt` are in world space, so they count the elevation offset.
 *
 * With the option `axes`, everything is in that engine's axes, unit and origin, and counts the offset.
 * Where its Z is up, a place on the map is its x and y, and that is what `x, z` stands for below.
 */
export interface World<Place = Point> {
  /** The terrain's height, without the elevation offset. */
  heightAt(x: number, z: number): number;
  /** `heightAt` for each pair in `x0, z0, x1, z1, …`. Fills and returns `out`. */
  heightsAt<Out extends Float64Array | Float32Array | number[]>(
    xzPairs: ArrayLike<number>,
    out: Out,
  ): Out;
  /** The floor for an actor at height y: the terrain, a layer or a structure. */
  floorAt(x: number, y: number, z: number): number;
  /** Every floor that one can stand on, lowest first. */
  floorsAt(x: number, z: number): number[];
  /** All that the editor's inspector shows there. */
  inspect(x: number, z: number): Omit<Inspection, keyof Point> & Place;
  /** The surface of the sea, a lake or a river. Null where the ground is dry. */
  waterAt(x: number, z: number): number | null;
  /** How far a point lies below the terrain. It is negative in the air. */
  depthAt(x: number, y: number, z: number): number;
  /** Whether the depth is greater than the tolerance, which is 10 cm unless given. */
  isUnderground(x: number, y: number, z: number, tolerance?: number): boolean;
  /** Whether the terrain, a layer or a structure lies between two points. */
  lineOfSight(from: Position, to: Position): Sight;
  /** A grid of rain or snow emitters over the rectangle between two opposite corners. */
  placeEmitters(from: Place, to: Place, options?: EmitterOptions): Emitter[];
  /**
   * A way that the walker has walked, between the floors that actors at two positions get. It is
   * quickest where earlier routes have been, and lets other work run while it searches.
   */
  route(from: Position, to: Position, options?: RouteOptions): Promise<Route>;
  /** A walker with its feet at a position. It follows every later change to a live world. */
  createWalker(feet: Position, options?: WalkerOptions): Walker<Place>;
  /** 0 while the offset is switched off. */
  readonly elevationOffset: number;
  /** What was assumed, clipped or ignored in reading the file. */
  readonly notes: readonly string[];
}

/** Where there is no ground, the height, normal and slope are NaN. */
export interface Inspection extends Point {
  /** As `heightAt` gives it, without the elevation offset. */
  readonly height: number;
  /** Of the triangle there, with a length of 1. */
  readonly normal: readonly [x: number, y: number, z: number];
  /** Degrees from level. */
  readonly slope: number;
  /** The cell's texture number, or null where there is no ground. */
  readonly texture: number | null;
  /** Weights by name, which sum to 1. It is empty with no ground, or in a world with no materials. */
  readonly materials: Readonly<Record<string, number>>;
  /** The surface of the sea, a lake or a river, or null where it is dry. */
  readonly water: number | null;
  /** As `floorsAt` gives them. */
  readonly floors: readonly number[];
}

/** An Active Worlds terrain that a bot keeps in step with its server. It starts flat, at 0. */
export interface LiveWorld extends World {
  /** Replaces a square of cells. A bad node is refused whole. The arrays are not kept. */
  setNode(node: TerrainNode): void;
  /** Makes a page flat again, with no holes. */
  clearPage(pageX: number, pageZ: number): void;
  elevationOffset: number;
}

/** A square of cells. Its south-east cell is 128 × page + node − 64, along each axis. */
export interface TerrainNode {
  readonly pageX: number;
  readonly pageZ: number;
  /** 0 to 127. */
  readonly nodeX: number;
  readonly nodeZ: number;
  /** The cells along a side: twice the radius that an elevdump gives. */
  readonly size: number;
  /** Whole centimetres: one for the whole node, or size² with x fastest. */
  readonly heights: ArrayLike<number>;
  /** Texture words, counted likewise. Without them, holes stay as they were. */
  readonly textures?: ArrayLike<number>;
  /**
   * The version of the words: the bot's `AW_TERRAIN_VERSION_NEEDED`. A hole is 254 in version 1, and
   * 65534 in version 2, where 254 is a texture. With no version, both words are holes.
   */
  readonly version?: 1 | 2;
}

export type Sight =
  | { readonly clear: true }
  | {
      readonly clear: false;
      /** Where the line is first blocked. */
      readonly at: Position;
      readonly surface: Surface;
    };

/** What is left out of the walker's body comes from the world. */
export interface RouteOptions extends Pick<
  WalkerOptions,
  'height' | 'step' | 'slope' | 'radius' | 'safeFall'
> {
  /** The deepest water that it enters: 50. */
  readonly wade?: number;
  /** What a metre counts as, by a material's name: `{ road: 0.25 }`. All else costs 1. */
  readonly costs?: Readonly<Record<string, number>>;
  /** An `AbortSignal`, which ends the search and rejects with its reason. */
  readonly signal?: { throwIfAborted(): void };
  /** Told how far a long search has come, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

export interface Route {
  /** A `partial` route ends as near as it got. With `none`, it could not set out. */
  readonly outcome: 'arrived' | 'partial' | 'none';
  /** Why it did not arrive, as a sentence. */
  readonly reason: string | null;
  /** Of the length and the path. */
  readonly unit: 'cm' | 'm';
  /** Over the ground. */
  readonly length: number;
  /** The start, each turn and the end. Walk straight from each to the next. */
  readonly path: Position[];
}

export interface EmitterOptions {
  /** Rain, the default, falls at 900 cm/s and snow at 100. */
  readonly weather?: 'rain' | 'snow';
  /** Between neighbours; 1000 unless given. */
  readonly spacing?: number;
  /** Of each emitter above the top surface under it; 2000 unless given. */
  readonly height?: number;
  /** One y for all the emitters, in place of `height`. */
  readonly altitude?: number;
  /** Centimetres a second, in place of the weather's own. */
  readonly speed?: number;
}

export interface Emitter extends Position {
  /** The distance down to the first surface. */
  readonly fall: number;
  /** How long the fall takes: a particle's lifetime. */
  readonly seconds: number;
  readonly surface: Surface | 'water';
}

/** What is left out comes from the world. The numbers here are those of a new world. */
export interface WalkerOptions {
  /** The headroom that it needs: 170. */
  readonly height?: number;
  /** The greatest rise that it climbs: 40. */
  readonly step?: number;
  /** The steepest slope that it climbs, in degrees: 50. */
  readonly slope?: number;
  /** How far it keeps from walls, trunks and other models: 0. */
  readonly radius?: number;
  /** The greatest drop that it takes: 0, which stands for any. */
  readonly safeFall?: number;
  /** Centimetres a second, for `walkTo`: 300. */
  readonly speed?: number;
  readonly gravity?: 'instant' | 'constant' | 'accelerating';
  /** Centimetres a second, under constant gravity, which is the default: 1000. */
  readonly fallSpeed?: number;
  /** Whether it floats in deep water. Otherwise it walks along the bottom. */
  readonly swims?: boolean;
}

export interface Walker<Place = Point> {
  readonly feet: Position;
  /** How far its feet are under water: 0 if they are dry. */
  readonly waterDepth: number;
  /** What stopped the last move, if anything did. */
  readonly blockedBy: 'rise' | 'slope' | 'headroom' | 'fall' | 'wall' | null;
  /** Walks at a velocity, in centimetres a second. Says whether nothing was in the way. */
  move(velocity: Place, seconds: number): boolean;
  /** Walks straight to a point, lands, and says whether it got there. */
  walkTo(goal: Place): boolean;
  /** Puts it somewhere else. Its height is not corrected until it moves. */
  place(feet: Position): void;
}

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
  /** The unit of a survey's heights, whatever its file says. `ftUS` is the US survey foot. */
  readonly heightUnit?: 'm' | 'ft' | 'ftUS';
  /** What the comma means in an ASCII grid's `1,500`. */
  readonly comma?: 'decimal' | 'thousands';
  /** 254 also takes that word for a hole in a version 2 elevdump. */
  readonly holeWord?: 254 | 65534 | '254' | '65534';
  readonly elevationOffset?: string | number;
  /** An AW atdump, which gives the elevation offset unless `elevationOffset` does. */
  readonly atdump?: string;
  /** Rasters to add as floor layers: `'deck.png'`, or `'deck.png@0'` where 0 means no floor. */
  readonly layer?: string | readonly string[];
  /** RWX, OBJ, glTF or GLB models to stand on: `'bridge.glb'`, or `'bridge.glb@10,0,-25'` to place it. */
  readonly structure?: string | readonly string[];
  /** An AW propdump. Its objects are stood on where `objectPath` has their models. */
  readonly propdump?: string;
  /** The folder that holds `models` and `textures`. Among `files`, the start of their names. */
  readonly objectPath?: string;
  /** Opens the object path's zips. */
  readonly zipPassword?: string;
  /** The unit of these options alone. Queries are in centimetres, or in the unit of `axes`. */
  readonly unit?: 'm' | 'cm';
  /** Queries take and give this engine's axes, unit and origin, as its preset's export has them. */
  readonly axes?: 'aw' | 'unity' | 'unreal' | 'godot' | 'opensim' | 'abx';
  /** Where the export put that origin, as its report lists it or as our `"X,Z"`. */
  readonly axesOrigin?: string;
}

export interface ZUp {
  readonly axes: 'unreal' | 'opensim';
}

export interface WatchOptions extends OpenOptions {
  /** The world has been swapped, and the next answer is the new one's. */
  readonly onChange?: () => void;
  /** The file changed and could not be read, so the old world stays. By default, a process warning. */
  readonly onError?: (error: Error) => void;
}

/** Each answer comes from one whole world: the last that its files held. */
export interface WatchedWorld<Place = Point> extends World<Place> {
  /** Stops watching. The last world goes on answering. */
  close(): void;
}

export interface ReadOptions extends OpenOptions {
  /** The file's name. Errors give it, and its extension tells formats with no header apart. */
  readonly name?: string;
  /** By name: the files that the other options name, and any sidecar. */
  readonly files?: Readonly<Record<string, Uint8Array | ArrayBuffer>>;
}
