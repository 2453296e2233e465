import { shallow } from 'zustand/shallow';
import { remembered } from '#core/base/remembered.ts';
import { describeConfines } from '#core/catalog/no-change.ts';
import {
  applyDeferring,
  inLayer,
  isPlain,
  PLAIN_OPERATIONS,
  type Operation,
} from '#core/catalog/operations.ts';
import { keepingLook } from '#core/catalog/starting-rules.ts';
import { settleScatters } from '#core/features/scatter/settle.ts';
import type { FormatId } from '#core/formats/format-list.ts';
import {
  currentWorld,
  goTo,
  record,
  redo,
  startHistory,
  undo,
  type History,
} from '#core/stack/history.ts';
import { LayerEdit, type EditTarget } from '#core/stack/layers/layer-edit.ts';
import { withStructuresFrom } from '#core/stack/layers/layer-structures.ts';
import { reviseHistory } from '#core/stack/revise-history.ts';
import type { Named } from '#core/stack/steps.ts';
import { AW_GRID } from '#core/terrain/grid.ts';
import { emptyTerrain } from '#core/terrain/terrain.ts';
import { scatteredCount } from '#core/world/scatter.ts';
import { isStale } from '#core/world/stack.ts';
import { makeWorld, type Settings, type World } from '#core/world/world.ts';
import type { FileRef } from '../platform/host/host.ts';
import { expireNotice, isWorldBusy, notify } from '../platform/status-store.ts';
import { defineDrawnStore } from '../platform/store.ts';

export interface DocumentFile extends FileRef {
  readonly format: FormatId;
  /** The world came out of a zip or a gzip, so Save must not write over it. */
  readonly isPacked?: boolean;
  /** It holds layers that could not be read, which saving over it would destroy. */
  readonly isDamaged?: boolean;
}

type Aids = Pick<World, 'stamps'>;

/** Worlds are immutable, so these are handles on revisions: nothing here copies or walks a raster. */
interface DocumentState {
  /** Changes whenever another world is opened. */
  readonly id: number;
  readonly history: History;
  /** What unfinished work would make of `base`. */
  readonly preview: { readonly base: World; readonly world: World } | null;
  /** Some work waits to be applied or discarded, whether or not it is on show. */
  readonly hasDraft: boolean;
  /** What the files hold: the revision that was opened or last saved, or the parts of it that were. */
  readonly saved: World;
  /** What they held before each dump that was opened since, which Undo may go back to. */
  readonly savedEarlier: readonly World[];
  /** They stand in for those of every revision: see aids.ts. */
  readonly aids: Aids;
  readonly savedAids: Aids;
  readonly file: DocumentFile | null;
  /** A layer's id, or BASE_LAYER. Undo may have taken that layer away. */
  readonly selectedLayer: number | null;
}

export const BASE_LAYER = 0;

function documentOf(id: number, world: World, file: DocumentFile | null) {
  const aids = { stamps: world.stamps };
  return {
    id,
    history: startHistory(world),
    saved: world,
    savedEarlier: [],
    aids,
    savedAids: aids,
    file,
    selectedLayer: null,
  };
}

export const useDocument = defineDrawnStore<DocumentState>({
  ...documentOf(0, makeWorld(emptyTerrain(AW_GRID)), null),
  preview: null,
  hasDraft: false,
});

export const committedWorld = (state = useDocument.getState()) => currentWorld(state.history);

/** What the viewport draws and the inspector reads. */
export function shownWorld(state = useDocument.getState()): World {
  const world = committedWorld(state);
  return state.preview?.base === world ? state.preview.world : world;
}

/** The selection is not saved, and `hasUnsavedAids` sees to pins and stamps. */
const UNCOMPARED: readonly (keyof World)[] = ['selection', 'pins', 'stamps'];

/** Settings are compared by value. */
export function differInWhatIsSaved(world: World, other: World): boolean {
  const parts = Object.keys(world) as (keyof World)[];
  return parts.some((part) =>
    part === 'settings'
      ? !shallow(world.settings, other.settings)
      : !UNCOMPARED.includes(part) && world[part] !== other[part],
  );
}

function isHeld(world: World, { saved, savedEarlier }: DocumentState): boolean {
  // Only Undo restores the same settings object. Retyping the old values still changes the dump.
  const undone = savedEarlier.filter(({ settings }) => settings === world.settings);
  return [saved, ...undone].some((held) => !differInWhatIsSaved(world, held));
}

/** Only a world file holds them, so elsewhere they are never waiting to be saved. */
function hasUnsavedAids(state: DocumentState): boolean {
  const { file, aids, saved, savedAids } = state;
  return (
    file?.format === 'terrainy' &&
    !(shallow(committedWorld(state).pins, saved.pins) && shallow(aids.stamps, savedAids.stamps))
  );
}

export const isEdited = (state = useDocument.getState()) =>
  !isHeld(committedWorld(state), state) || hasUnsavedAids(state);

export function changeAids(change: Partial<Aids>): void {
  useDocument.setState(({ aids }) => ({ aids: { ...aids, ...change } }));
}

/** Closing now would lose something: an edit, a draft, or a change that is being dragged. */
export const hasUnsavedWork = (state = useDocument.getState()) =>
  isEdited(state) || state.hasDraft || !isHeld(shownWorld(state), state);

export const documentName = (state = useDocument.getState()) => state.file?.name ?? 'Untitled';

export function replaceDocument(world: World, file: DocumentFile | null): void {
  useDocument.setState(({ id }) => documentOf(id + 1, settleScatters(world), file));
}

export function selectLayer(id: number | null): void {
  useDocument.setState({ selectedLayer: id });
}

export const selectedLayer = (state = useDocument.getState()) =>
  committedWorld(state).stack?.layers.find(({ id }) => id === state.selectedLayer);

/** Where brushes work: in the selected sculpt layer or the base, and otherwise on top. */
export function editTarget(state = useDocument.getState()): EditTarget {
  if (committedWorld(state).stack && state.selectedLayer === BASE_LAYER) return null;
  const layer = selectedLayer(state);
  return layer && !layer.live ? layer.name : undefined;
}

/** An operation as the editor applies it: in the layer that brushes work in, and keeping the look. */
export const inFull = (world: World, operation: Operation) =>
  keepingLook(world, operation) ?? inLayer(editTarget(), operation);

/** What an operation would make of the open world. */
export const worldAfter = (operation: Operation) =>
  applyDeferring(committedWorld(), inFull(committedWorld(), operation));

/** For a tool that edits the composite by itself: puts each edited world into the open one's layers. */
export function intoLayers(): (edited: World) => World {
  const world = committedWorld();
  if (!world.stack) return (edited) => edited;

  const edit = new LayerEdit(PLAIN_OPERATIONS, world, editTarget());
  return (edited) => (edited === world ? world : edit.absorb(edited));
}

/** Makes `world` the next revision, as one undo step, unless nothing changed. */
export function commitStep(label: string, done: Operation, made: World): void {
  if (isWorldBusy()) {
    return notify(`${label} was not done: wait for the job to finish, or cancel it`);
  }

  const world = settleScatters(made);
  const { stack, terrain, scatters } = committedWorld();
  if (stack && world.stack === stack && world.terrain !== terrain) {
    throw new Error(`${label} changed the composite and none of its layers.`);
  }
  const operation = world.stack === stack ? done : inFull(committedWorld(), done);

  expireNotice();
  const looksAlike =
    world.terrain === terrain && scatteredCount(world.scatters) === scatteredCount(scatters);
  const added = done.kind === 'stack-add' && looksAlike ? done.operation : undefined;
  const confines =
    (added ?? world === committedWorld()) && describeConfines(world, added ?? operation);
  if (confines) notify(`${label} changed nothing ${confines}`);
  else if (done.kind === 'scatter-stroke' && !done.conceals && looksAlike) {
    notify('Nothing was put down: that ground is full, or off limits, as water and roads are');
  }

  // The selected layer may be gone, and its id must not pass to a new one.
  if (!selectedLayer() && useDocument.getState().selectedLayer !== BASE_LAYER) selectLayer(null);
  const step: Named = { label, operation, ...(isStale(stack) && { onEstimate: true }) };
  useDocument.setState(({ history }) => ({
    history: world === currentWorld(history) ? history : record(history, { ...step, world }),
  }));

  // The work went on top, and a layer that is added next must not slip beneath it.
  const wentOnTop = editTarget() === undefined || world.terrain.grid !== terrain.grid;
  if (isPlain(done) && world.stack !== stack && wentOnTop) selectLayer(null);
}

export function perform(label: string, operation: Operation): void {
  commitStep(label, operation, worldAfter(operation));
}

export function changeSettings(label: string, settings: Partial<Settings>): void {
  perform(label, { kind: 'settings', settings });
}

/** The steps that Undo and Redo would take back and do again. */
export const lastStep = ({ history } = useDocument.getState()) =>
  history.position > 0 ? history.steps[history.position - 1] : undefined;
export const nextStep = ({ history } = useDocument.getState()) =>
  history.steps.at(history.position);

export function undoStep(): void {
  useDocument.setState(({ history }) => ({ history: undo(history) }));
}

export function redoStep(): void {
  useDocument.setState(({ history }) => ({ history: redo(history) }));
}

export function goToStep(position: number): void {
  useDocument.setState(({ history }) => ({ history: goTo(history, position) }));
}

/** Every revision that has the layers of `stale` gets those of `fresh`. It is no step, and no edit. */
export function replaceStale(stale: World, fresh: World): void {
  const { stack, terrain } = fresh;
  const withFresh = remembered((world: World) =>
    world.stack === stale.stack
      ? settleScatters({
          ...withStructuresFrom(world, fresh),
          stack,
          terrain,
          ...(world.scatters === stale.scatters && { scatters: fresh.scatters }),
        })
      : world,
  );
  useDocument.setState(({ history, saved, savedEarlier }) => ({
    history: reviseHistory(history, withFresh),
    saved: withFresh(saved),
    savedEarlier: savedEarlier.map(withFresh),
  }));
}

/** `world` is the revision that was written, so edits made during the save stay unsaved. */
export function markSaved(
  world: World,
  file: DocumentFile,
  savedAids = useDocument.getState().aids,
): void {
  useDocument.setState({ saved: world, savedAids, savedEarlier: [], file });
}

/** Records what the files hold when that is not one whole revision. */
export function markPartsSaved(saved: World, savedEarlier: readonly World[] = []): void {
  useDocument.setState({ saved, savedEarlier });
}

/** For `preview.ts` alone, which decides whose preview is on show. */
export function publishPreview(preview: DocumentState['preview'], hasDraft: boolean): void {
  const old = useDocument.getState();
  if (preview !== old.preview || hasDraft !== old.hasDraft)
    useDocument.setState({ preview, hasDraft });
}

/** For work that takes a while. The function it gives says whether this world is still open. */
export function watchOpenWorld(): () => boolean {
  const { id } = useDocument.getState();
  return () => useDocument.getState().id === id;
}

/** Calls `listener` when another world takes the open one's place. Returns the way to stop. */
export const onWorldOpened = (listener: () => void) =>
  useDocument.subscribe((now, old) => now.id !== old.id && listener());

export function deselect(): void {
  perform('Deselect', { kind: 'select-none' });
}
