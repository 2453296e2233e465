import { InputError, needsImportOption, quote } from '../../base/errors.ts';
import { advice, optionName } from '../../base/notes.ts';
import type { ImportChoices } from '../common/import-options.ts';

const NO_VALUE = /^(?:[+-]?(?:nan|inf(?:inity)?|1\.#(?:ind|qnan|inf)0*)|null|na|#?n\/a|\*)$/i;
const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** 1.5 to some people and 1500 to others. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2},\d{3}$/;
const POINT_AMBIGUOUS = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;
const COMMA_GROUPED = /^[+-]?[1-9]\d{0,2}(?:,\d{3})+\.\d+$/;
const POINT_GROUPED = /^[+-]?[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/;

/** The greatest double, written out in full as a mark for no data, has 309 digits before its point. */
const LONGEST_NUMBER = 1000;

const notANumber = (field: string, line: number) =>
  new InputError(`line ${line}: ${quote(field)} is not a number`);

/**
 * A line's fields. Blanks and semicolons part them, and so do commas in a spreadsheet's CSV.
 * Anywhere else a comma is a decimal comma.
 */
export function fieldsOf(line: string, isCsv: boolean): string[] {
  const fields = line.match(isCsv ? /"[^"]*"|[^\s;,"]+/g : /[^\s;"]+/g) ?? [];
  if (!isCsv || !line.includes('"')) return fields;

  // A spreadsheet that took a whole line for one cell quotes all of it.
  return fields.flatMap((field) => fieldsOf(field, false));
}

/** Reads a file's numbers, and keeps track of what its commas must mean. */
export class NumberReader {
  private doubtful?: { text: string; line: number };
  private doubtfulPoint?: { text: string; line: number };
  private hasDecimalComma = false;
  private hasDecimalPoint = false;
  private hasGroupingPoint = false;

  constructor(private readonly comma: ImportChoices['comma']) {}

  /** NaN for a word that stands for no value. */
  read(field: string, line: number): number {
    if (field.length > LONGEST_NUMBER) throw notANumber(field, line);
    if (DECIMAL.test(field))
      return this.hasDecimalPoint ? Number(field) : this.readPointed(field, line);
    if (NO_VALUE.test(field)) return NaN;

    const text = field.replace('−', '-');
    if (this.comma !== 'decimal' && COMMA_GROUPED.test(text))
      return Number(text.replaceAll(',', ''));
    if (this.comma === 'thousands' && AMBIGUOUS.test(text)) return Number(text.replace(',', ''));

    if (DECIMAL.test(text)) return this.read(text, line);

    const isGrouped = POINT_GROUPED.test(text) && (text.includes(',') || !this.hasDecimalPoint);
    const pointed = (isGrouped ? text.replaceAll('.', '') : text).replace(',', '.');
    this.hasGroupingPoint ||= isGrouped;
    if (!DECIMAL.test(pointed)) throw notANumber(field, line);

    if (AMBIGUOUS.test(text)) this.doubtful ??= { text, line };
    else if (text !== pointed) this.hasDecimalComma = true;
    return Number(pointed);
  }

  /** 1.300 is 1300 where points have grouped thousands, and none has been a decimal one. */
  private readPointed(text: string, line: number): number {
    if (!POINT_AMBIGUOUS.test(text)) this.hasDecimalPoint = text.includes('.');
    else if (this.hasGroupingPoint) return Number(text.replace('.', ''));
    else this.doubtfulPoint ??= { text, line };
    return Number(text);
  }

  /** Call at the end: any one value such as 2,5 shows that the file's commas are decimal. */
  checkCommas(): void {
    const usesCommas = this.hasDecimalComma || (this.doubtful && this.comma === 'decimal');
    if (this.doubtfulPoint && usesCommas && !this.hasDecimalPoint) {
      const { text, line } = this.doubtfulPoint;
      throw new InputError(
        `line ${line}: ${quote(text)} is ambiguous, as other numbers have decimal commas: ` +
          'save the file with one decimal mark, and no marks between thousands',
      );
    }
    if (!this.doubtful || this.hasDecimalComma || this.comma) return;

    const { text, line } = this.doubtful;
    throw needsImportOption(
      `line ${line}: ${quote(text)} is ambiguous`,
      advice(': give ', optionName('comma'), ' decimal or ', optionName('comma'), ' thousands'),
    );
  }
}
