/** A merged terrain as a live layer: its form, and what its handles make of it. */
import { Import } from 'lucide-react';
import type { Value } from '#core/base/options/schema.ts';
import { clamp } from '#core/base/space/vector.ts';
import type { PlainOperation } from '#core/catalog/operations.ts';
import type { Grid } from '#core/terrain/grid.ts';
import { MERGE_OPTIONS, PLACE_OPTIONS } from '#core/terrain/resample/place-options.ts';
import { placedBy } from '#core/world/merge-source.ts';
import type { Layer } from '#core/world/stack.ts';
import { useLayerOperation } from '../../document/change-layer.ts';
import { OptionsForm } from '../../ui/controls/options-form.tsx';
import type { Placing } from '../../viewport/layer-editor.ts';
import { placedLayerEditor } from '../handles/placed-layer-editor.ts';
import { footprintOf, movedByCells } from './import-preview.ts';

type Merge = Extract<PlainOperation, { kind: 'merge' }>;

const OPTIONS = { ...PLACE_OPTIONS, ...MERGE_OPTIONS };

function withOption(merge: Merge, key: string, value: Value | undefined): Merge {
  return key in PLACE_OPTIONS
    ? { ...merge, placement: { ...merge.placement, [key]: value } }
    : { ...merge, [key]: value };
}

function ImportForm({ layer }: { readonly layer: Layer }) {
  const { operation, change, scrubbing } = useLayerOperation<Merge>(layer);
  const { placement, merge, feather } = operation;

  return (
    <div className="fields">
      <OptionsForm
        schema={OPTIONS}
        values={{ ...placement, merge, feather }}
        onChange={(key, value) => change(withOption(operation, key, value))}
        previewOf={(key) => scrubbing((value) => withOption(operation, key, value))}
      />
    </div>
  );
}

function placingOf(merge: Merge, grid: Grid): Placing {
  const { rotate, scale, lift, move } = merge.placement;
  const withNumber = (key: 'scale' | 'lift', value: number) =>
    withOption(merge, key, clamp(value, PLACE_OPTIONS[key].min, PLACE_OPTIONS[key].max));

  return {
    outline: footprintOf(placedBy(merge)),
    angle: rotate,
    moved: (by) => withOption(merge, 'move', movedByCells(move, by, grid)),
    turnedTo: (angle) => withOption(merge, 'rotate', angle),
    scaled: (ratio) => withNumber('scale', Number((scale * ratio).toPrecision(3))),
    raised: (by) => withNumber('lift', lift + by),
  };
}

export const IMPORT_LAYERS = placedLayerEditor('merge', Import, ImportForm, placingOf);
