import { Tooltip } from 'radix-ui';
import { Dialogs } from './dialogs/dialogs.tsx';
import { Sidebar } from './panels/sidebar.tsx';
import { Stage } from './panels/stage.tsx';
import { StatusBar } from './panels/status-bar.tsx';
import { ToolRail } from './panels/tool-rail.tsx';
import { TopBar } from './panels/top-bar.tsx';
import { DialogBoundary, PanelBoundary } from './recovery/boundary.tsx';

export function App() {
  return (
    <Tooltip.Provider delayDuration={400} disableHoverableContent>
      <div className="window">
        <PanelBoundary name="The top bar" className="top-bar">
          <TopBar />
        </PanelBoundary>
        <PanelBoundary name="The tool rail" className="tool-rail">
          <ToolRail />
        </PanelBoundary>
        <PanelBoundary name="The viewport" className="stage">
          <Stage />
        </PanelBoundary>
        <PanelBoundary name="The sidebar" className="sidebar">
          <Sidebar />
        </PanelBoundary>
        <PanelBoundary name="The status bar" className="status-bar">
          <StatusBar />
        </PanelBoundary>
      </div>
      <DialogBoundary>
        <Dialogs />
      </DialogBoundary>
    </Tooltip.Provider>
  );
}
