import { NumberField } from '../../controls/number-field.tsx';
import { useView } from '../../state/view.ts';
import { SkyDial } from './light-pad.tsx';

const FIELDS = [
  {
    key: 'sunHeading',
    label: 'Heading',
    help: '0° puts the sun in the north, and 90° in the west',
    quantity: { unit: 'angle', min: 0, max: 360 },
  },
  {
    key: 'sunAltitude',
    label: 'Altitude',
    help: 'How far the sun is above the horizon',
    quantity: { unit: 'angle', min: 0, max: 90 },
  },
  {
    key: 'haze',
    label: 'Haze',
    help: 'How much distant ground fades into the sky',
    quantity: { unit: 'fraction', min: 0, max: 1 },
  },
] as const;

function SceneField({ field: { key, ...field } }: { field: (typeof FIELDS)[number] }) {
  const value = useView((state) => state[key]);
  return (
    <NumberField {...field} value={value} onChange={(next) => useView.setState({ [key]: next })} />
  );
}

/** The editor's own sun, which belongs to the view and not to the world. */
export function SceneLight() {
  const heading = useView((state) => state.sunHeading);
  const altitude = useView((state) => state.sunAltitude);

  return (
    <div className="light-place">
      <SkyDial
        label="Sun"
        heading={heading}
        altitude={altitude}
        onDrag={(to) => useView.setState({ sunHeading: to.heading, sunAltitude: to.altitude })}
      />
      <div className="fields">
        {FIELDS.map((field) => (
          <SceneField key={field.key} field={field} />
        ))}
      </div>
    </div>
  );
}
