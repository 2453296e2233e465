import { TerrainEdit } from '../../edit/terrain-edit.ts';
import { InputError, placed, quote } from '../../errors.ts';
import { checkHeight, MAX_CELL } from '../../limits.ts';
import { areaOf, contains, intersect, rectAt, widthOf, type Rect } from '../../space/rect.ts';
import { counted, grouped } from '../../space/units.ts';
import { indexInBlock } from '../../terrain/block.ts';
import { ALL_CORNERS, AW_GRID } from '../../terrain/grid.ts';
import { PAGE_AREA, PAGE_SIZE, pageOf, pageRect } from '../../terrain/page.ts';
import { heightRange } from '../../terrain/summary.ts';
import { emptyTerrain } from '../../terrain/terrain.ts';
import { makeWorld, type World } from '../../world/world.ts';
import type { ByteSource } from '../byte-source.ts';
import { chunksOf } from '../bytes/chunks.ts';
import { asUtf8, encodingOf } from '../bytes/text.ts';
import type { ReadContext } from '../codec.ts';
import { PageRun } from './page-run.ts';
import { DumpScanner, type LineHandler } from './scanner.ts';
import { fromVersion1, LARGEST_WORD, VERSION_1_HEIGHTS, type DumpVersion } from './versions.ts';

/** pageX pageZ nodeX nodeZ radius textureCount heightCount */
const LEADING = 7;
const MAX_RADIUS = 64;
const MAX_PAGE = pageOf(MAX_CELL);

export function readElevdump(source: ByteSource, { progress, note }: ReadContext): World {
  const dump = new DumpBuilder();
  const scanner = new DumpScanner(dump);

  try {
    const chunks = chunksOf(source, 0, source.size, progress);
    scanner.scan(asUtf8(chunks, encodingOf(source.read(0, 2))));
    dump.run.end();
  } catch (error) {
    throw placed(`line ${scanner.line}`, error);
  }

  const terrain = dump.edit.commitAllPages();
  const dumpVersion = dump.versions.includes(2) ? 2 : 1;
  const { min, max } = heightRange(terrain);

  if (dump.versions.length > 1) {
    note(`It is ${dump.versions.length} dumps joined. Where they overlap, the later one wins.`);
  }
  if (dump.clipped > 0) note(`Clipped ${counted(dump.clipped, 'node')} at the edge of the page.`);
  if (dumpVersion === 1 && (min < VERSION_1_HEIGHTS.min || max > VERSION_1_HEIGHTS.max)) {
    note('It says version 1, but has heights that only version 2 allows. They were kept.');
  }
  return makeWorld(terrain, { dumpVersion });
}

class DumpBuilder implements LineHandler {
  readonly edit = new TerrainEdit(emptyTerrain(AW_GRID));
  readonly run = new PageRun(this.edit);
  /** One for each header met. */
  readonly versions: DumpVersion[] = [];
  clipped = 0;

  private version: DumpVersion = 1;
  private readonly scratch = {
    cells: new Uint16Array(PAGE_AREA),
    heights: new Float32Array(PAGE_AREA),
  };

  header(version: string): void {
    if (version !== '1' && version !== '2') {
      throw new InputError(`elevdump version ${quote(version)} is unknown: 1 and 2 can be read`);
    }
    this.version = version === '1' ? 1 : 2;
    this.versions.push(this.version);
  }

  numbers(values: Float64Array, count: number): void {
    checkLayout(values, count);

    const wordCount = values[5] | 0;
    const heightCount = values[6] | 0;
    this.takeWords(values, LEADING, wordCount);
    this.takeHeights(values, LEADING + wordCount, heightCount);

    const side = (2 * values[4]) | 0;
    const held = this.run.add(values[0] | 0, values[1] | 0);
    if (held && isOrdinary(values, side)) {
      const first = (values[3] * PAGE_SIZE + values[2]) | 0;
      copyNode(this.scratch.cells, wordCount, held.cells.values, first, side);
      copyNode(this.scratch.heights, heightCount, held.heights.values, first, side);
      return;
    }
    if (held) this.run.end();

    const page = pageRect(values[0], values[1]);
    const node = rectAt(page.x0 + values[2], page.z0 + values[3], side, side);
    const kept = intersect(node, page);
    if (areaOf(kept) < side * side) this.clipped++;

    this.put('cells', wordCount, node, kept);
    this.put('heights', heightCount, node, kept);
  }

  private takeWords(values: Float64Array, start: number, count: number): void {
    const { version } = this;
    const { cells } = this.scratch;
    const largest = LARGEST_WORD[version];

    for (let index = 0; index < count; index++) {
      const word = values[start + index];
      if (word < 0 || word > largest) {
        throw new InputError(
          `texture word ${word} is outside version ${version}'s 0 to ${largest}`,
        );
      }
      cells[index] = version === 1 ? fromVersion1(word) : word;
    }
  }

  private takeHeights(values: Float64Array, start: number, count: number): void {
    const { heights } = this.scratch;

    for (let index = 0; index < count; index++) {
      checkHeight(values[start + index]);
      heights[index] = values[start + index];
    }
  }

  private put(channel: 'cells' | 'heights', count: number, node: Rect, kept: Rect): void {
    const values = this.scratch[channel];
    if (areaOf(intersect(kept, ALL_CORNERS)) < areaOf(kept)) checkReach(values, count, node, kept);

    if (count === 1) return this.edit.fill(channel, kept, values[0]);

    if (areaOf(kept) < count) {
      for (let cz = kept.z0; cz < kept.z1; cz++) {
        const from = indexInBlock(node, kept.x0, cz);
        values.copyWithin(indexInBlock(kept, kept.x0, cz), from, from + widthOf(kept));
      }
    }
    this.edit.write(channel, { rect: kept, values });
  }
}

/** Whether a node lies wholly in its page, and the page wholly within the limit. */
function isOrdinary(values: Float64Array, side: number): boolean {
  const fits = (at: number) =>
    Math.abs(values[at]) < MAX_PAGE && values[at + 2] >= 0 && values[at + 2] + side <= PAGE_SIZE;
  return fits(0) && fits(1);
}

type Values = Uint16Array | Float32Array;

function copyNode(node: Values, count: number, page: Values, first: number, side: number): void {
  const step = count === 1 ? 0 : 1;

  for (let row = 0, from = 0; row < side; row++) {
    const start = first + row * PAGE_SIZE;
    for (let to = start; to < start + side; to++, from += step) page[to] = node[from];
  }
}

function checkLayout(values: Float64Array, count: number): void {
  if (count < LEADING) {
    throw new InputError(`a node needs at least ${LEADING + 2} numbers, but the line has ${count}`);
  }
  if (Math.abs(values[0]) > MAX_PAGE || Math.abs(values[1]) > MAX_PAGE) {
    throw tooFar(`page ${values[0]}, ${values[1]}`);
  }

  const radius = values[4];
  if (radius < 1 || radius > MAX_RADIUS) {
    throw new InputError(`radius ${radius} is outside 1 to ${MAX_RADIUS}`);
  }
  checkCount('texture', values[5], radius);
  checkCount('height', values[6], radius);

  const expected = LEADING + values[5] + values[6];
  if (count !== expected) {
    throw new InputError(`its counts call for ${expected} numbers, but the line has ${count}`);
  }
}

function checkCount(what: string, count: number, radius: number): void {
  const full = 4 * radius * radius;
  if (count !== 1 && count !== full) {
    throw new InputError(`radius ${radius} needs a ${what} count of 1 or ${full}, not ${count}`);
  }
}

/** The outermost pages straddle the limit. Beyond it they may hold only zeros. */
function checkReach(values: ArrayLike<number>, count: number, node: Rect, kept: Rect): void {
  for (let cz = kept.z0; cz < kept.z1; cz++) {
    for (let cx = kept.x0; cx < kept.x1; cx++) {
      const value = values[count === 1 ? 0 : indexInBlock(node, cx, cz)];
      if (value !== 0 && !contains(ALL_CORNERS, cx, cz)) throw tooFar(`cell ${cx}, ${cz}`);
    }
  }
}

function tooFar(place: string): InputError {
  return new InputError(`${place} is past the limit of ${grouped(MAX_CELL)} cells from the origin`);
}
