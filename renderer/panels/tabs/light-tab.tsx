import { useShallow } from 'zustand/react/shallow';
import type { Schema } from '#core/options/schema.ts';
import { OptionsForm } from '../../controls/options-form.tsx';
import { useView } from '../../state/view.ts';

const initial = useView.getInitialState();

const LIGHT_OPTIONS = {
  sunHeading: {
    kind: 'number',
    label: 'Sun heading',
    help: '0° puts the sun in the north, and 90° in the west',
    unit: 'angle',
    min: 0,
    max: 360,
    default: initial.sunHeading,
  },
  sunAltitude: {
    kind: 'number',
    label: 'Sun altitude',
    help: 'How far the sun is above the horizon',
    unit: 'angle',
    min: 0,
    max: 90,
    default: initial.sunAltitude,
  },
  haze: {
    kind: 'number',
    label: 'Haze',
    help: 'How much distant ground fades into the sky',
    unit: 'fraction',
    min: 0,
    max: 1,
    default: initial.haze,
  },
} as const satisfies Schema;

export function LightTab() {
  const values = useView(
    useShallow(({ sunHeading, sunAltitude, haze }) => ({ sunHeading, sunAltitude, haze })),
  );

  return (
    <>
      <div className="fields">
        <OptionsForm
          schema={LIGHT_OPTIONS}
          values={values}
          onChange={(key, value) => useView.setState({ [key]: value })}
        />
      </div>
      <p className="hint">
        These light the view, and are not saved. Drag a label to sweep its value.
      </p>
    </>
  );
}
