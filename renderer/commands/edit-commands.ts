import { applyRecipe, saveRecipe } from '../files/recipes.ts';
import {
  changeSettings,
  committedWorld,
  lastStep,
  nextStep,
  redoStep,
  undoStep,
} from '../state/document.ts';
import { isPasting } from '../state/selecting.ts';
import { dismissNotice, isWorldBusy, notify, useStatus } from '../state/status.ts';
import { hasSelection, useTools } from '../state/tool-settings.ts';
import { cancelGesture, isGestureActive } from '../tools/gesture.ts';
import { deselect } from '../tools/select/draw-area.ts';
import { stopPasting } from '../tools/select/pasting.ts';
import type { CommandGroup } from './command.ts';
import { CLIPBOARD_COMMANDS, hasSelectedArea } from './select-commands.ts';

/** During a gesture, the thing to take back is the gesture. */
function undo(): void {
  if (isGestureActive()) return cancelGesture();

  notify(`Undid ${lastStep()?.label}`);
  undoStep();
}

function redo(): void {
  notify(`Redid ${nextStep()?.label}`);
  redoStep();
}

function cancel(): void {
  const { jobs, notice } = useStatus.getState();
  const job = jobs.at(-1);

  if (isGestureActive()) cancelGesture();
  else if (job) job.cancel();
  else if (isPasting()) stopPasting();
  else if (hasSelection()) useTools.setState({ corners: [] });
  else if (hasSelectedArea() && !notice?.details.length) deselect();
  else dismissNotice();
}

export function setOffsetEnabled(offsetEnabled: boolean): void {
  changeSettings(offsetEnabled ? 'Offset On' : 'Offset Off', { offsetEnabled });
}

const isOffsetEnabled = () => committedWorld().settings.offsetEnabled;

export const EDIT_COMMANDS: CommandGroup = {
  label: 'Edit',
  isMenu: true,
  entries: [
    {
      id: 'undo',
      label: 'Undo',
      subject: () => lastStep()?.label,
      keys: ['Mod+Z'],
      repeats: true,
      textAction: 'undo',
      enabled: () => isGestureActive() || (lastStep() !== undefined && !isWorldBusy()),
      run: undo,
    },
    {
      id: 'redo',
      label: 'Redo',
      subject: () => nextStep()?.label,
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      repeats: true,
      textAction: 'redo',
      edits: true,
      enabled: () => nextStep() !== undefined,
      run: redo,
    },
    { id: 'cancel', label: 'Cancel or Deselect', keys: ['Escape'], run: cancel },
    'separator',
    ...CLIPBOARD_COMMANDS,
    'separator',
    {
      id: 'save-recipe',
      label: 'Save Steps as Recipe…',
      failure: 'The recipe was not saved',
      enabled: () => lastStep() !== undefined,
      run: saveRecipe,
    },
    {
      id: 'apply-recipe',
      label: 'Apply Recipe…',
      failure: 'The recipe was not applied',
      edits: true,
      run: applyRecipe,
    },
    'separator',
    {
      id: 'toggle-offset',
      label: 'Apply Elevation Offset',
      keys: ['O'],
      edits: true,
      checked: isOffsetEnabled,
      run: () => setOffsetEnabled(!isOffsetEnabled()),
    },
  ],
};
