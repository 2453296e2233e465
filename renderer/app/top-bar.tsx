import { Grid3x3, Keyboard, Redo2, Scan, Search, TriangleRight, Undo2 } from 'lucide-react';
import { CommandButton } from '../commands/command-button.tsx';
import { useLoading } from '../document/overview-store.ts';
import { host } from '../platform/host/host.ts';
import { activeTool, useTools } from '../viewport/tools/tool-store.ts';
import { AppMenu } from './app-menu.tsx';

export function TopBar() {
  const { id, label, icon: Icon, Bar } = useTools(activeTool);
  const isLoading = useLoading() !== undefined;

  return (
    <header className="top-bar">
      <div className="top-corner">
        {host.hasNativeMenus ? <Icon size={16} strokeWidth={1.75} /> : <AppMenu />}
      </div>
      <h1>{label}</h1>
      <div key={id} className="tool-options row" role="group" aria-label="Tool options">
        {Bar && !isLoading && <Bar />}
      </div>
      <div className="top-actions row">
        <CommandButton command="undo" icon={Undo2} />
        <CommandButton command="redo" icon={Redo2} />
        <hr />
        <CommandButton command="toggle-grid" icon={Grid3x3} />
        <CommandButton command="toggle-triangles" icon={TriangleRight} />
        <CommandButton command="frame" icon={Scan} />
        <hr />
        <CommandButton command="palette" icon={Search} />
        <CommandButton command="shortcuts" icon={Keyboard} />
      </div>
    </header>
  );
}
