import '../light/light.css';
import { BASE_COLOURS } from '#core/light/lighting.ts';
import { Checkbox } from '../../controls/checkbox.tsx';
import { SelectField } from '../../controls/select-field.tsx';
import { changeSettings, committedWorld, useDocument } from '../../state/document.ts';
import { SceneLight } from '../light/scene-light.tsx';
import { DiffuseField, WorldLight } from '../light/world-light.tsx';

const SWITCHES = {
  simulatedLight: [
    'Simulated lighting',
    'Shows the light that is saved with the world and baked, in place of the editor’s sun',
  ],
  castShadows: ['Cast shadows', 'Ground that is hidden from the light gets none of it'],
  ambientOcclusion: ['Occlusion', 'Darkens ground that sees less of the sky'],
};

function Switch({ setting }: { setting: keyof typeof SWITCHES }) {
  const checked = useDocument((state) => committedWorld(state).settings[setting]);
  const [label, help] = SWITCHES[setting];
  const change = (isOn: boolean) =>
    changeSettings(`${label} ${isOn ? 'on' : 'off'}`, { [setting]: isOn });
  return <Checkbox label={label} help={help} checked={checked} onChange={change} />;
}

export function LightTab() {
  const { simulatedLight, baseColour } = useDocument((state) => committedWorld(state).settings);

  return (
    <div className="fields light-tab">
      <Switch setting="simulatedLight" />
      {simulatedLight ? <WorldLight /> : <SceneLight />}
      <SelectField
        label="Base colour"
        help="Corners with no colour take the diffuse one. Auto shows scenery under the editor’s sun"
        choices={BASE_COLOURS}
        value={baseColour}
        onChange={(chosen) =>
          changeSettings('Base Colour', {
            baseColour: BASE_COLOURS.find((one) => one === chosen) ?? baseColour,
          })
        }
      />
      {!simulatedLight && (baseColour === 'diffuse' || baseColour === 'corners') && (
        <DiffuseField />
      )}
      <div className="light-shading">
        <Switch setting="castShadows" />
        <Switch setting="ambientOcclusion" />
      </div>
    </div>
  );
}
