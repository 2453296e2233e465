import { CHANNELS, type Page } from '#core/terrain/page.ts';
import { PageTable } from '#core/terrain/page-table.ts';
import type { World } from '#core/world/world.ts';
import type { Frame } from './frames.ts';
import {
  ARRAY_TYPES,
  FIRST_ARRAY_FRAME,
  FIRST_CHANNEL_FRAME,
  JOURNAL_VERSION,
  RECORD_FRAME,
  type Coded,
  type JournalRecord,
} from './record.ts';

const partOf = (value: unknown, key: string | number): unknown =>
  typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined;

/** Writes one journal. It knows nothing of a world's parts, so a new part needs no code here. */
export class RecordWriter {
  private readonly numbers = new WeakMap<object, number>();
  private count = 0;
  private last: unknown;
  private frames: Frame[] = [];

  /** The frames only view the world's arrays. Each must reach the journal, or none may follow. */
  record(world: World): Frame[] {
    const kept = { ...world, selection: null };
    const record: JournalRecord = { version: JOURNAL_VERSION, world: this.code(kept, this.last) };
    this.last = kept;

    const bytes = new TextEncoder().encode(JSON.stringify(record));
    return [...this.frames.splice(0), { kind: RECORD_FRAME, bytes }];
  }

  /** `before` stood in the same place in the last record. It only serves to shorten page tables. */
  private code(value: unknown, before?: unknown): Coded {
    if (value === undefined) return ['undefined'];
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    if (typeof value === 'number') {
      if (Object.is(value, -0)) return ['number', '-0'];
      return Number.isFinite(value) ? value : ['number', String(value)];
    }
    return this.once(value, () => this.codeObject(value, before));
  }

  private once(value: object, code: () => Coded): Coded {
    const number = this.numbers.get(value);
    if (number !== undefined) return ['known', number];

    const coded = code();
    this.numbers.set(value, this.count++);
    return coded;
  }

  private codeObject(value: object, before: unknown): Coded {
    const each = (items: unknown[]) =>
      items.map((item, index) => this.code(item, partOf(before, index)));

    if (value instanceof PageTable) return this.codePages(value, before);
    if (Array.isArray(value)) return ['list', each(value)];
    if (value instanceof Set) return ['set', each([...value])];
    if (value instanceof Map) return ['map', each([...value])];

    const type = ARRAY_TYPES.findIndex((Type) => value instanceof Type);
    if (type >= 0) return this.codeArray(value as ArrayBufferView, FIRST_ARRAY_FRAME + type);

    if (value.constructor !== Object) {
      throw new Error(`A journal cannot hold a ${value.constructor.name}`);
    }
    return this.codeFields(value, (part, key) => this.code(part, partOf(before, key)));
  }

  private codeFields(value: object, code: (part: unknown, key: string) => Coded): Coded {
    const fields = Object.entries(value).map(([key, part]) => [key, code(part, key)] as const);
    return ['object', Object.fromEntries(fields)];
  }

  private codeArray({ buffer, byteOffset, byteLength }: ArrayBufferView, kind: number): Coded {
    this.frames.push({ kind, bytes: new Uint8Array(buffer, byteOffset, byteLength) });
    return ['array'];
  }

  private codePages(table: PageTable, before: unknown): Coded {
    const base = before instanceof PageTable ? before : PageTable.empty;
    const pages = table
      .changesFrom(base)
      .map(({ px, pz, after }): [number, number, Coded] => [
        px,
        pz,
        after ? this.once(after, () => this.codePage(after)) : null,
      ]);
    return ['pages', this.numbers.get(base) ?? null, pages];
  }

  private codePage(page: Page): Coded {
    return this.codeFields(page, (part, key) => {
      if (!ArrayBuffer.isView(part)) return this.code(part);
      const kind = FIRST_CHANNEL_FRAME + CHANNELS.findIndex((channel) => channel === key);
      return this.once(part, () => this.codeArray(part, kind));
    });
  }
}
