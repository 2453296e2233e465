import { showExportDialog } from '../dialogs/export-dialog.tsx';
import { showNewWorldDialog } from '../dialogs/new-world-dialog.tsx';
import { chooseAndOpen } from '../files/open.ts';
import { save, saveAs } from '../files/save.ts';
import { isWorldBusy } from '../state/status.ts';
import type { CommandGroup } from './command.ts';

const writing = {
  failure: 'The world could not be saved',
  worksInFields: true,
  enabled: () => !isWorldBusy(),
};

export const FILE_COMMANDS: CommandGroup = {
  label: 'File',
  isMenu: true,
  entries: [
    {
      id: 'new',
      label: 'New…',
      keys: ['Mod+N'],
      worksInFields: true,
      run: showNewWorldDialog,
    },
    { id: 'open', label: 'Open…', keys: ['Mod+O'], worksInFields: true, run: chooseAndOpen },
    'recent',
    'separator',
    { ...writing, id: 'save', label: 'Save', keys: ['Mod+S'], run: save },
    { ...writing, id: 'save-as', label: 'Save As…', keys: ['Mod+Shift+S'], run: saveAs },
    'separator',
    {
      ...writing,
      id: 'export-png',
      label: 'Export PNG…',
      keys: ['Mod+E'],
      run: () => showExportDialog('png'),
    },
  ],
};
