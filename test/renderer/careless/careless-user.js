/** Someone who presses anything, at any moment: the editor's every command and tool, in a seeded order. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { InputError } from '#core/base/errors.ts';
import { isEnabled, runCommand } from '#renderer/commands/command.ts';
import { allCommands, commandById } from '#renderer/commands/command-table.ts';
import { BASE_LAYER, committedWorld, selectLayer } from '#renderer/document/document-store.ts';
import { finishGesture, frameGesture, moveGesture } from '#renderer/document/gesture.ts';
import { performInWorker } from '#renderer/document/perform.ts';
import { isWorldBusy, useStatus } from '#renderer/platform/status-store.ts';
import { attempt } from '#renderer/ui/attempt.ts';
import { closeDialog, useDialogs } from '#renderer/ui/dialog-store.ts';
import { hover, pressTool } from '#renderer/viewport/tools/pointer.ts';
import { allTools } from '#renderer/viewport/tools/tool-list.ts';
import { schemaOf, setOption, useTools } from '#renderer/viewport/tools/tool-store.ts';
import { randomChange } from '../../stack/random-changes.js';
import { over } from '../../support/windowless-tools.js';

/** These need a window or the desktop, or move the camera, which would lose sight of the land. */
const LEFT_OUT =
  /^(recover|reload-models|screenshot|copy-(position|height)|walk|watch-way-in|type-|orbit-|zoom-|step-|map-view|export-map|load-textures|layer-rename)/;

/** Waits until no job runs, and none has started another. */
export async function idle() {
  for (let quiet = 0; quiet < 5;) {
    await nextTurn();
    quiet = useStatus.getState().jobs.length > 0 ? 0 : quiet + 1;
  }
}

function unlessRefused(error) {
  if (!(error instanceof InputError)) throw error;
}

function closeDialogs() {
  for (const dialog of useDialogs.getState().open) closeDialog(dialog);
}

/** On `landWorld`'s ground. Each `act` does one thing, and `did` lists them. */
export function carelessUser(random) {
  const { whole, oneOf } = random;
  const did = [];
  let [time, last] = [0, [6500, 6500]];

  function pointer() {
    // Often where it last was, which is where the handles are.
    if (whole(0, 3) > 0) last = [whole(2800, 10_100), whole(2800, 10_100)];
    const keys = { shift: whole(0, 5) === 0, mod: whole(0, 9) === 0 };
    did.push(`at ${last}${keys.shift ? ' shift' : ''}${keys.mod ? ' mod' : ''}`);
    return over(...last, { ...keys, time: (time += 600) });
  }

  function run(command) {
    did.push(command.id);
    runCommand(command);
    closeDialogs();
  }

  function anyCommand() {
    const usable = allCommands().filter((one) => !LEFT_OUT.test(one.id) && isEnabled(one));
    // Most commands only open a form, and those that come and go are the ones that act.
    const acting = usable.filter(({ enabled, id }) => enabled && !id.startsWith('filter-'));
    run(oneOf(...oneOf(usable, acting, acting, acting)));
  }

  function press(meanwhile) {
    const start = pointer();
    hover(start);
    pressTool(start);
    frameGesture(time);
    meanwhile?.();
    finishGesture(time);
  }

  function move() {
    moveGesture(pointer());
    frameGesture(time);
  }

  function chooseOption() {
    const { tool } = useTools.getState();
    const choices = Object.entries(schemaOf(tool)).filter(([, { kind }]) => kind === 'choice');
    if (choices.length === 0) return;
    const [key, option] = oneOf(...choices);
    const value = oneOf(...option.choices);
    did.push(`${key}=${value}`);
    setOption(tool, key, value);
  }

  function chooseLayer() {
    const id = oneOf(
      null,
      BASE_LAYER,
      ...(committedWorld().stack?.layers ?? []).map(({ id }) => id),
    );
    did.push(`layer ${id}`);
    selectLayer(id);
  }

  const click = () => (did.push('click'), press());
  const drag = () => (did.push('drag'), press(move));
  const interrupt = () => (did.push('interrupted'), press(() => (move(), anyCommand(), move())));
  const takeTool = () => run(commandById(`tool-${oneOf(...allTools()).id}`));
  const stepBack = () => run(commandById(oneOf('undo', 'undo', 'redo', 'cancel')));

  function drawPath() {
    run(commandById(`path-${oneOf('ramp', 'road', 'road', 'river', 'pad')}`));
    for (let count = whole(2, 4); count > 0; count--) click();
    if (whole(0, 2) > 0) run(commandById('apply-path'));
  }

  /** Stands for the forms and panels, which need a window. */
  async function fillInForm() {
    const name = `Layer ${did.push('form')}x`;
    const operation = await randomChange(committedWorld(), random, name).catch(unlessRefused);
    if (operation && !isWorldBusy())
      attempt('The form failed', () => performInWorker(name, operation));
  }

  const ACTS = [
    ...[click, click, drag, drag, drag, interrupt, drawPath, fillInForm, fillInForm],
    ...[takeTool, takeTool, takeTool, chooseOption, chooseLayer, stepBack],
    ...[anyCommand, anyCommand, anyCommand, anyCommand],
  ];

  async function act() {
    await oneOf(...ACTS)();
    closeDialogs();
    if (whole(0, 4) === 0) return void did.push('at once');
    await idle();
    closeDialogs();
  }
  return { act, did };
}
