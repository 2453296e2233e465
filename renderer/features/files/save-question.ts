import type { DocumentFile } from '../../document/document-store.ts';
import { host } from '../../platform/host/host.ts';
import { perEditor } from '../../platform/store.ts';
import type { Companions } from './save-dumps.ts';

export const KEEPS_ALL = 'A .terrainy file keeps it all.';

const BUTTONS = {
  'save-anyway': 'Save Anyway',
  save: 'Save',
  'add-atdump': 'Add an Atdump…',
  'save-whole': 'Save as .terrainy…',
  cancel: 'Cancel',
};

export type SaveAnswer = keyof typeof BUTTONS;

/** What the user has agreed to for which file, so that each save does not ask again. */
const accepted = perEditor(() => new WeakMap<DocumentFile, string>());

export const companionList = ({ contents }: Companions) =>
  new Intl.ListFormat('en-GB').format(contents.map(({ name }) => name));

/** Asks before a save loses anything, or writes other files than its own. */
export async function askBeforeSaving(
  file: DocumentFile,
  { losses, notes }: { losses: readonly string[]; notes: readonly string[] },
  companions: Companions | undefined,
): Promise<SaveAnswer> {
  const others = companions ? companionList(companions) : '';
  const agreement = [others, ...losses, ...(companions?.gist ?? [])].join();
  if ((losses.length === 0 && !others) || agreement === accepted().get(file)) return 'save';

  const loses = losses.length > 0;
  const answers: SaveAnswer[] = loses
    ? ['save-anyway', 'save-whole', 'cancel']
    : ['save', 'cancel'];
  if (loses && companions?.lacksAtdump) answers.splice(1, 0, 'add-atdump');

  const changes = companions?.changes ?? [];
  const detail = loses
    ? [...losses, ...(others ? [`Also written: ${others}.`] : []), ...changes, ...notes, KEEPS_ALL]
    : [
        ...(changes.length > 0
          ? changes
          : ['The settings and the objects are as they were opened.']),
        ...notes,
      ];

  const pressed = await host.ask({
    message: loses ? `${file.name} cannot keep everything` : `Save ${file.name} with ${others}?`,
    detail: detail.join('\n'),
    buttons: answers.map((answer) => BUTTONS[answer]),
  });
  if (pressed === 0) accepted().set(file, agreement);
  return pressed === 0 ? 'save' : answers[pressed];
}
