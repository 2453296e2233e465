import './world.css';
import { isEmpty, lengthOf, widthOf } from '#core/base/space/rect.ts';
import {
  formatInteger,
  formatMetres,
  formatNumber,
  formatShownMetres,
} from '#core/base/space/units.ts';
import { describeCell } from '#core/terrain/grid.ts';
import { extentOf, heightRange } from '#core/terrain/summary.ts';
import {
  changeSettings,
  committedWorld,
  shownWorld,
  useDocument,
} from '../../document/document-store.ts';
import { editingSettings } from '../../document/preview.ts';
import { Checkbox } from '../../ui/controls/checkbox.tsx';
import { Facts } from '../../ui/controls/facts.tsx';
import { HEIGHT, NumberField } from '../../ui/controls/number-field.tsx';
import { sentence } from '../../ui/controls/text-field.tsx';

export const OFFSET_FIELD = 'elevation-offset';
export const WATER_FIELD = 'water-level';

export function setOffsetEnabled(offsetEnabled: boolean): void {
  changeSettings(offsetEnabled ? 'Offset On' : 'Offset Off', { offsetEnabled });
}

function describeSpan(width: number, length: number): string {
  const inKilometres = Math.max(width, length) >= 100_000;
  const format = (span: number) =>
    inKilometres ? formatNumber(span / 100_000, 2) : formatShownMetres(span);
  return `${format(width)} × ${format(length)} ${inKilometres ? 'km' : 'm'}`;
}

/** To the centimetre, unless the whole relief is less than a metre. */
function describeHeights(min: number, max: number): string {
  const format = (height: number) => formatMetres(max - min < 100 ? height : Math.round(height));
  return `${format(min)} to ${format(max)} m`;
}

/** Of the committed terrain, so that a stroke in progress does not measure it every frame. */
function GridFacts() {
  const terrain = useDocument((state) => committedWorld(state).terrain);
  const { grid } = terrain;
  const extent = extentOf(terrain);
  const [width, length] = [widthOf(extent), lengthOf(extent)];
  const { min, max } = heightRange(terrain);

  const facts = {
    Grid: `${grid.bounds ? 'Bounded' : 'Open'}, ${describeCell(grid, formatShownMetres)} cells`,
    Diagonals: sentence(grid.diagonals),
    Corners: isEmpty(extent) ? 'None set' : `${formatInteger(width)} × ${formatInteger(length)}`,
    Extent: isEmpty(extent)
      ? '–'
      : describeSpan((width - 1) * grid.cellWidth, (length - 1) * grid.cellLength),
    Heights: min > max ? 'No ground' : describeHeights(min, max),
  };

  return <Facts facts={Object.entries(facts)} />;
}

/** A new value switches its setting on, or nothing would be seen to change. */
const offsetOf = (elevationOffset: number) => ({ elevationOffset, offsetEnabled: true });
const waterAt = (waterLevel: number) => ({ waterLevel, waterEnabled: true });

export function WorldTab() {
  const settings = useDocument((state) => shownWorld(state).settings);

  return (
    <>
      <div className="fields">
        <div className="switched">
          <NumberField
            id={OFFSET_FIELD}
            label="Elevation offset"
            help="Lifts the whole terrain, and changes no stored height"
            value={settings.elevationOffset}
            quantity={HEIGHT}
            {...editingSettings('Elevation Offset', offsetOf)}
          />
          <Checkbox
            label="Apply offset"
            isSwitch
            checked={settings.offsetEnabled}
            onChange={setOffsetEnabled}
          />
        </div>
        <div className="switched">
          <NumberField
            id={WATER_FIELD}
            label="Water level"
            help="The height of the water, which the offset does not move"
            value={settings.waterLevel}
            quantity={HEIGHT}
            {...editingSettings('Water Level', waterAt)}
          />
          <Checkbox
            label="Show water"
            isSwitch
            checked={settings.waterEnabled}
            onChange={(waterEnabled) =>
              changeSettings(waterEnabled ? 'Water On' : 'Water Off', { waterEnabled })
            }
          />
        </div>
      </div>
      <GridFacts />
    </>
  );
}
