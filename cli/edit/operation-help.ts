import { FORM_GROUPS, FORMS } from '../../shared/src/edit/forms/form-list.ts';
import type { Form } from '../../shared/src/edit/forms/form.ts';
import {
  formatQuantity,
  placeholderOf,
  UNIT_SYMBOLS,
} from '../../shared/src/options/option-text.ts';
import type { Option } from '../../shared/src/options/schema.ts';
import { describePoints, formNamed, isRequired, nameOf } from './read-steps.ts';

type Row = readonly [term: string, description: string];

/** Lays out one row, wrapped to the terminal. */
type RowFormat = (term: string, termWidth: number, description: string) => string;

/** The options of the operations among `words`; nothing if there are none. */
export function describeOperations(words: readonly string[], format: RowFormat): string {
  return words
    .flatMap((word) => formNamed(word) ?? [])
    .map((form) => {
      const rows = rowsOf(form);
      const width = Math.max(...rows.map(([term]) => term.length));
      const lines = rows.map(([term, description]) => format(term, width, description));
      return [`${form.name}: ${form.help}`, ...lines, ''].join('\n');
    })
    .join('\n');
}

export function listOperations(format: RowFormat): string {
  const width = Math.max(...FORMS.map(({ name }) => name.length));

  return Object.entries(FORM_GROUPS)
    .map(([heading, forms]) => [`${heading}:`, ...forms.map((f) => format(f.name, width, f.help))])
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function rowsOf(form: Form): Row[] {
  const rows = Object.entries(form.options).map(([key, option]): Row => {
    const term = option.kind === 'flag' ? nameOf(key) : `${nameOf(key)}=${placeholderOf(option)}`;
    return [term, option.help + (isRequired(form, key) ? ' (required)' : defaultOf(option))];
  });

  if (form.points) rows.push(['at=X,Z', `${form.points.help} (${describePoints(form)})`]);
  if (form.file) rows.push(['file=PATH', `${form.file.help} (required)`]);
  return rows;
}

function defaultOf(option: Option): string {
  if (option.default === undefined || option.default === false) return '';
  if (option.kind === 'flag') return ' (on, unless =false)';
  if (option.kind === 'choice') return ` (default: ${option.default})`;

  const numbers = [option.default].flat().map((value) => formatQuantity(option.unit, value));
  const symbol = option.unit === 'factor' ? '' : UNIT_SYMBOLS[option.unit];
  const separator = option.kind === 'pair' ? option.separator : '';
  return ` (default: ${numbers.join(separator)}${symbol})`;
}
