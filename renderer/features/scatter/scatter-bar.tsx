import { labelOf } from '#core/features/scatter/operations.ts';
import { CommandWords } from '../../commands/command-button.tsx';
import { useEditor } from '../../platform/store.ts';
import { BarPopover } from '../../ui/controls/bar-popover.tsx';
import { ToolFields } from '../../viewport/tools/tool-fields.tsx';
import { MoreOptions } from '../sculpt/brush-bar.tsx';
import { brushModels, setBrushModels, useScatterBrush } from './brush-store.ts';
import { ModelFields } from './model-fields.tsx';
import { SCATTER_TOOL, selectedScatter } from './scatter-tool.ts';

function OwnOptions() {
  const models = brushModels(useScatterBrush());

  return (
    <>
      <BarPopover label="Models to scatter" face={labelOf({ models, options: {} })}>
        <div className="fields">
          <ModelFields models={models} onChange={setBrushModels} />
        </div>
      </BarPopover>
      <ToolFields owner={SCATTER_TOOL} keys={['size', 'spacing', 'density']} />
      <MoreOptions
        owner={SCATTER_TOOL}
        keys={['scale', 'turn', 'lean', 'clumps', 'shape', 'angle']}
      />
    </>
  );
}

export function ScatterBar() {
  const name = useEditor(() => selectedScatter()?.name);
  if (name === undefined) return <OwnOptions />;

  return (
    <>
      <ToolFields owner={SCATTER_TOOL} keys={['size']} />
      <span className="clipped hint">Painting the layer {name}</span>
      <CommandWords command="scatter-other" />
    </>
  );
}
