import { create } from 'zustand';
import type { FormatId } from '#core/formats/format-list.ts';
import type { FileFilter, Question } from '../host/host.ts';

export type Dialog =
  | { kind: 'new-world' | 'go-to' | 'palette' | 'shortcuts' }
  | { kind: 'export'; format: FormatId }
  | { kind: 'error'; title: string; message: string }
  | { kind: 'question'; question: Question; answer: (button: number) => void }
  | {
      kind: 'file-name';
      title: string;
      name: string;
      filters: FileFilter[];
      answer: (name: string | null) => void;
    };

export type DialogOf<Kind extends Dialog['kind']> = Dialog & { kind: Kind };

/** Open dialogs, the topmost last. */
export const useDialogs = create<{ open: readonly Dialog[] }>(() => ({ open: [] }));

export function openDialog(dialog: Dialog): void {
  useDialogs.setState(({ open }) => ({ open: [...open, dialog] }));
}

export function closeDialog(dialog: Dialog): void {
  useDialogs.setState(({ open }) => ({ open: open.filter((other) => other !== dialog) }));
}

export const isDialogOpen = () => useDialogs.getState().open.length > 0;
