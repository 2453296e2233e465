import type {
  FileFilter,
  FileRef,
  HostEvent,
  MenuModel,
  OpenRequest,
  Question,
  SaveRequest,
  WindowState,
} from '../../electron/contract.ts';

export type { FileFilter, FileRef, HostEvent, MenuModel, OpenRequest, Question };
export type { MenuEntry } from '../../electron/contract.ts';

export interface NamedBlob {
  readonly name: string;
  readonly blob: Blob;
}

/** What the editor needs from its surroundings: Electron, or a plain browser. */
export interface Host {
  /** Without native menus, the editor draws its own. */
  readonly hasNativeMenus: boolean;

  onEvent(listener: (event: HostEvent) => void): void;
  takeLaunchRequest(): Promise<OpenRequest | null>;
  chooseOpen(filters: FileFilter[]): Promise<OpenRequest | null>;
  chooseSeveral(filters: FileFilter[]): Promise<FileRef[]>;
  adoptDropped(file: File): Promise<OpenRequest>;
  read(file: FileRef): Promise<Blob>;
  rememberRecent(file: FileRef): Promise<void>;

  chooseSave(request: SaveRequest): Promise<FileRef | null>;
  /** Writes the chosen file and any that belong beside it. None is ever left half written. */
  write(file: FileRef, contents: readonly NamedBlob[]): Promise<void>;

  /** Gives the index of the button that was pressed. */
  ask(question: Question): Promise<number>;
  setMenus(menus: MenuModel[]): void;
  setWindowState(state: WindowState): void;
  closeWindow(): void;
}
