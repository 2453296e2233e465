import { Tooltip } from 'radix-ui';
import { Dialogs } from './dialogs/dialogs.tsx';
import { Sidebar } from './panels/sidebar.tsx';
import { Stage } from './panels/stage.tsx';
import { StatusBar } from './panels/status-bar.tsx';
import { ToolRail } from './panels/tool-rail.tsx';
import { TopBar } from './panels/top-bar.tsx';

export function App() {
  return (
    <Tooltip.Provider delayDuration={400} disableHoverableContent>
      <div className="window">
        <TopBar />
        <ToolRail />
        <Stage />
        <Sidebar />
        <StatusBar />
      </div>
      <Dialogs />
    </Tooltip.Provider>
  );
}
