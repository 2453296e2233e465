import { decodeText } from '../../base/bytes/text.ts';
import { InputError, within } from '../../base/errors.ts';
import * as option from '../../base/options/declare.ts';
import type { Choices, Schema } from '../../base/options/schema.ts';
import { parseNumber } from '../../base/space/units.ts';
import type { FormOf, Spelling } from '../../world/operation.ts';
import { KERNELS, matrix, weightsOf, type Kernel } from './matrix.ts';

/** Where semicolons or spaces alone part the numbers, a comma is a decimal point. */
function wordsOf(line: string): string[] {
  const hasDecimalCommas = /;|[^\s,]\s+[^\s,]/.test(line);
  return line.split(hasDecimalCommas ? /[\s;"]+/ : /[\s,"]+/).filter(Boolean);
}

function parseKernel(text: string): Kernel {
  const lines = text.split(/\r\n?|\n/);
  const grouped = /(?<![\d.])[1-9]\d{0,2}\.\d{3}(?!\d)/.exec(text);
  if (grouped && lines.flatMap(wordsOf).some((word) => word.includes(','))) {
    throw new InputError(`"${grouped[0]}" is ambiguous: use a point for decimals, and no grouping`);
  }

  const rows = lines.flatMap((line, index) => {
    const words = wordsOf(line);
    if (words.length === 0) return [];
    return [within(`line ${index + 1}`, () => words.map((word) => parseNumber(word)))];
  });
  if (rows.length === 0) throw new InputError('it holds no numbers');
  return rows;
}

const PRESET_NAMES = Object.keys(KERNELS) as (keyof typeof KERNELS)[];

const PRESET = option.choice('Preset', 'the weights', {
  choices: PRESET_NAMES,
  default: 'gaussian',
});

const preset: FormOf<Choices<Schema>, { preset: typeof PRESET }> = {
  name: matrix.name,
  help: matrix.help,
  options: { preset: PRESET },
  toFields: ({ options }) => weightsOf(KERNELS[options.preset]),
};

/** Twenty-five options would be a chore to type. Each of these gives the filter's choices. */
export const MATRIX_FORMS: FormOf<Choices<Schema>>[] = [
  preset,
  {
    name: 'matrix-file',
    help: 'a matrix filter with weights of your own',
    options: {},
    file: { help: 'up to 5 lines of up to 5 numbers, with north at the top' },
    async toFields({ readFile }, kept) {
      if (kept) return kept;

      const { name, bytes } = await readFile();
      return within(name, () => weightsOf(parseKernel(decodeText(bytes))));
    },
  },
];

export function spellMatrix(weights: Choices<Schema>): Spelling {
  const name = PRESET_NAMES.find((other) =>
    Object.entries(weightsOf(KERNELS[other])).every(([key, weight]) => weights[key] === weight),
  );
  const forms = MATRIX_FORMS.map((form) => form.name);
  return { forms: name ? forms : forms.toReversed(), given: { preset: name } };
}
