import { BRUSH_OPTIONS } from '#core/edit/brushes/brush.ts';
import { BRUSHES } from '#core/edit/brushes/index.ts';
import { Checkbox } from '../../controls/checkbox.tsx';
import { OptionsForm } from '../../controls/options-form.tsx';
import { setBrushOption, useTools } from '../../state/tool-settings.ts';
import { isBrush } from '../../tools/tool-list.ts';

export function BrushBar() {
  const { tool, brushOptions, buildUp } = useTools();
  if (!isBrush(tool)) return null;

  return (
    <>
      <OptionsForm
        schema={{ ...BRUSH_OPTIONS, ...BRUSHES[tool].options }}
        values={brushOptions}
        onChange={(key, value) => value !== undefined && setBrushOption(key, value)}
      />
      <Checkbox
        label="Build up"
        help="Keep working while the pointer is held still"
        checked={buildUp}
        onChange={(checked) => useTools.setState({ buildUp: checked })}
      />
    </>
  );
}
