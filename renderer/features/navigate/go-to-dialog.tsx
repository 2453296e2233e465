import { useState } from 'react';
import { InputError, quote } from '#core/base/errors.ts';
import { checkHeight, MAX_CELL } from '#core/base/space/limits.ts';
import { formatLatLon } from '#core/base/space/lat-lon.ts';
import type { Position } from '#core/base/space/position.ts';
import { formatInteger, formatShownMetres } from '#core/base/space/units.ts';
import {
  loadLatLonConverter,
  readingsOf,
  readTypedPosition,
  type Reading,
  type TypedPosition,
} from '#core/world/typed-position.ts';
import { committedWorld } from '../../document/document-store.ts';
import { host } from '../../platform/host/host.ts';
import { notify } from '../../platform/status-store.ts';
import { attempt } from '../../ui/attempt.ts';
import { TextField } from '../../ui/controls/text-field.tsx';
import { closeDialog, showDialog, type Dialog } from '../../ui/dialog-store.ts';
import { FormDialog } from '../../ui/dialogs/dialog-frame.tsx';
import { goTo } from '../../viewport/camera/navigation.ts';

function checkPosition(text: string, position: Position): void {
  const { cellWidth, cellLength } = committedWorld().terrain.grid;

  if (Math.max(Math.abs(position.x / cellWidth), Math.abs(position.z / cellLength)) > MAX_CELL) {
    throw new InputError(
      `${quote(text)} is past the limit of ${formatInteger(MAX_CELL)} cells from the origin`,
    );
  }
  checkHeight(position.y ?? 0);
}

function readPosition(text: string): TypedPosition {
  const typed = readTypedPosition(text, 'm', 'either');
  const { place, terrain } = committedWorld();
  // Degrees on a world with a place are checked once its converter has loaded.
  if (!place || !typed.degrees) checkPosition(text, readingsOf(typed, terrain, null)[0].position);
  return typed;
}

async function askWhich({ text, degrees }: TypedPosition, readings: readonly Reading[]) {
  const { kind, position } = readings[1];
  const metres = `x ${formatShownMetres(position.x)} m, z ${formatShownMetres(position.z)} m`;
  const lie = readings[0].isOff ? 'The first lies off this terrain.' : 'Both lie on this terrain.';
  const answer = await host.ask({
    message: `Which place is ${text}?`,
    detail: `It may be ${degrees && formatLatLon(degrees)}, or ${metres}. ${lie}`,
    buttons: ['Latitude and Longitude', kind === 'lengths' ? 'Metres' : 'AW Notation', 'Cancel'],
  });
  return readings.at(answer);
}

async function goToTyped(typed: TypedPosition): Promise<void> {
  const { place, terrain } = committedWorld();
  const converter = place && typed.degrees ? await loadLatLonConverter(place) : null;
  const readings = readingsOf(typed, terrain, converter);
  const chosen = readings.length > 1 ? await askWhich(typed, readings) : readings[0];
  // Another world may have been opened meanwhile.
  if (!chosen || committedWorld().place !== place) return;

  checkPosition(typed.text, chosen.position);
  goTo(chosen.position);
  if (chosen.note) notify(chosen.note);
  else if (chosen.isOff) notify(`${quote(typed.text)} lies off this terrain.`);
}

function GoToDialog({ dialog }: { dialog: Dialog }) {
  const [typed, setTyped] = useState<TypedPosition>();
  const hasPlace = committedWorld().place !== null;

  function submit() {
    closeDialog(dialog);
    if (typed) attempt('That place could not be found', () => goToTyped(typed));
  }

  return (
    <FormDialog
      dialog={dialog}
      title="Go to coordinates"
      description={
        hasPlace
          ? 'Type a latitude and longitude, such as 44.27°N 71.3°W, or AW notation, or x and z in metres.'
          : 'Type AW notation, such as 12.5N 3E, or x and z in metres, such as -30 125.'
      }
      action="Go"
      onSubmit={submit}
    >
      <div className="fields">
        <TextField
          label="Coordinates"
          placeholder={hasPlace ? '44.27°N 71.3°W' : '12.5N 3E'}
          text={typed?.text ?? ''}
          onCommit={(text) => setTyped(text ? readPosition(text) : undefined)}
        />
      </div>
    </FormDialog>
  );
}

export const showGoToDialog = () => showDialog((dialog) => <GoToDialog dialog={dialog} />);
