import { formatShownMetres } from '#core/base/space/units.ts';
import type { Brush } from '#core/features/sculpt/brush.ts';
import { BRUSHES, type BrushId } from '#core/features/sculpt/brush-list.ts';
import { checkChosen } from '#core/features/sculpt/chosen.ts';
import { brushRadius } from '#core/features/sculpt/footprint.ts';
import { applyDab } from '#core/features/sculpt/stroke.ts';
import { heightAt } from '#core/terrain/query/height.ts';
import { committedWorld } from '../../document/document-store.ts';
import { notify } from '../../platform/status-store.ts';
import type { Ring, Tool } from '../../viewport/tools/tool.ts';
import { brushValues, optionsOf, schemaOf, setOption } from '../../viewport/tools/tool-store.ts';
import { setLevel, useLevel } from './level-store.ts';
import { Stroke } from './stroke.ts';

/** See `StrokePlan.effort`. */
const EFFORTS: Partial<Record<BrushId, number>> = { smooth: 1, noise: 2, erode: 9 };
const LEAST_EFFORT = 0.3;

/** The outline of the brush in hand. */
export function brushRing(): Ring {
  const { size, falloff, shape, angle } = brushValues();
  const outer = brushRadius(committedWorld().terrain.grid, size);
  return { outer, inner: outer * (1 - falloff), square: shape === 'square' ? angle : undefined };
}

/** A tool's options, checked as a recipe's are, so that every stroke can be replayed. */
export function checkedOptions(owner: string) {
  const options = optionsOf(owner);
  checkChosen(schemaOf(owner), options);
  return options;
}

function sample(id: BrushId, height: number): void {
  if (id === 'set-height') setOption(id, 'height', height);
  else setLevel(height);

  const taker = id === 'set-height' ? 'Set Height will set' : 'Flatten will level to';
  notify(`${taker} ${formatShownMetres(height)} m`);
}

export function brushTool(brush: BrushId): Tool {
  const { label, invertedLabel, help }: Brush = BRUSHES[brush];

  return {
    label,
    help,
    ring: brushRing,

    press(pointer, point) {
      const height = point ? heightAt(committedWorld().terrain, point.x, point.z) : NaN;
      if (!point || Number.isNaN(height)) return undefined;
      if (pointer.mod) return void sample(brush, height);

      const options = checkedOptions(brush);
      const level = useLevel.getState().level ?? height;
      const style = { brush, options, inverted: pointer.shift, level };

      return new Stroke(
        {
          label: style.inverted ? invertedLabel : label,
          options,
          buildsUp: true,
          effort: EFFORTS[brush] ?? LEAST_EFFORT,
          dab: (_world, edit, touch) => applyDab(edit, style, touch),
          operation: (dabs) => ({ kind: 'stroke', style, dabs }),
        },
        pointer,
        point,
      );
    },
  };
}
