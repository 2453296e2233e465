/** The lines of an XYZ file: a point on each, perhaps under a title and the columns' names. */
import type { ByteSource } from '../../base/bytes/byte-source.ts';
import { linesOf } from '../../base/bytes/lines.ts';
import { InputError, quote } from '../../base/errors.ts';
import { counted } from '../../base/space/units.ts';
import { fieldsOf, NumberReader } from '../asc/fields.ts';
import type { ReadContext } from '../common/codec.ts';

const LONGEST_LINE = { length: 2 ** 20, refusal: 'a line is longer than 1 MiB' };
const MOST_LINES_ABOVE = 100;

/** A spreadsheet's `#VALUE!` begins no comment. */
const COMMENT = /^\s*(#(?![A-Z/0]+[!?]|N\/A)|\/\/)/;
/** A spreadsheet leaves the last cell empty where there is no height. */
const EMPTY_END = /[,;\t]"*$/;
const GROUPING_SPACE = /(?<=\d)[\xa0\u202f](?=\d{3}(?!\d))/g;
const NUMBER = /^[+\-−]?[.,]?\d[\d.,]*(e[+-]?\d+)?$/i;

/** What the columns of x, y and z are called. */
const COLUMN_NAMES = [
  /^(x|e|east(ing)?|lon(g|gitude)?|lng|rechts(wert)?)(?![a-z])/i,
  /^(y|n|north(ing)?|lat(itude)?|hoch(wert)?)(?![a-z])/i,
  /^(z|h|alt(itude)?|height|elev(ation)?|h(ö|oe)he|value)(?![a-z])/i,
];

interface Columns {
  readonly isCsv: boolean;
  /** How many fields each line has, and which of them are x, y and z. */
  readonly count: number;
  readonly places: readonly number[];
}

export type PointVisitor = (x: number, y: number, z: number, line: number) => void;

/** A missing height is NaN. */
export function readPoints(source: ByteSource, context: ReadContext, visit: PointVisitor): void {
  const numbers = new NumberReader(context.options.comma);
  const above: string[] = [];
  let columns: Columns | undefined;
  let line = 0;

  for (const raw of linesOf(source, context.progress, LONGEST_LINE)) {
    line++;
    const text = (/[;\t]/.test(raw) ? raw.replace(GROUPING_SPACE, '') : raw).replace('\x1a', '');
    if (/^[\s",;]*$/.test(text) || (columns && COMMENT.test(text))) continue;

    columns ??= columnsOf(text, above, line);
    if (!columns) {
      if (above.push(text) > MOST_LINES_ABOVE) break;
      continue;
    }

    const fields = fieldsOf(text, columns.isCsv);
    const [x, y, z] = columns.places;

    if (fields.length === z && z === columns.count - 1 && EMPTY_END.test(text)) fields.push('nan');
    if (fields.length !== columns.count) {
      const found = counted(fields.length, 'value');
      throw new InputError(`line ${line}: it has ${found}, and the first point ${columns.count}`);
    }
    visit(
      numbers.read(fields[x], line),
      numbers.read(fields[y], line),
      numbers.read(fields[z], line),
      line,
    );
  }

  if (!columns) throw new InputError(`line ${line}: no line of x, y and z has come`);
  numbers.checkCommas();
}

/** Undefined for a title or the columns' names. A damaged first point must not pass for one. */
function columnsOf(text: string, above: readonly string[], line: number): Columns | undefined {
  const spaced = fieldsOf(text, false);
  const isCsv = spaced.length < 3 || spaced.some((field) => /^,|,$/.test(field));
  const fields = fieldsOf(text, isCsv);
  const count = fields.length === 2 && EMPTY_END.test(text) ? 3 : fields.length;
  const numeric = fields.filter((field) => NUMBER.test(field)).length;
  if (COMMENT.test(text) || numeric < 2) return undefined;

  const places = above.map((names) => placesOf(names, count)).findLast((found) => found);
  if (places) return { isCsv, count, places };
  if (numeric < count / 2) return undefined;
  if (count === 3) return { isCsv, count, places: [0, 1, 2] };

  const remedy = count < 3 ? 'a point has x, y and z' : 'name the columns x, y and z above it';
  throw new InputError(`line ${line}: ${quote(text)} has ${count} values: ${remedy}`);
}

function placesOf(text: string, count: number): number[] | undefined {
  const bare = text.replace(COMMENT, '').replaceAll('"', '');
  const names = bare
    .split(/[,;\t]/.test(bare) ? /[,;\t]/ : /\s+(?![([])/)
    .map((name) => name.trim().replace(/^(point|coord)_?/i, ''))
    .filter(Boolean);
  const [x, y, z] = COLUMN_NAMES.map((pattern) => names.findIndex((name) => pattern.test(name)));
  if (names.length !== count || x < 0 || y < 0) return undefined;

  // Of three columns, the third is the height whatever it is called.
  if (z < 0) return count === 3 ? [x, y, 3 - x - y] : undefined;
  return [x, y, z];
}
