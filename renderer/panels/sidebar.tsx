import { Tabs } from 'radix-ui';
import { Inspector } from './inspector/inspector.tsx';
import { TABS } from './tabs/tab-list.ts';

export function Sidebar() {
  return (
    <aside className="sidebar">
      <Inspector />
      <Tabs.Root className="tabs" defaultValue={TABS[0].label}>
        <Tabs.List className="tab-list" aria-label="Panels">
          {TABS.map(({ label }) => (
            <Tabs.Trigger key={label} value={label}>
              {label}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {TABS.map(({ label, Panel }) => (
          <Tabs.Content key={label} value={label} className="tab-panel">
            <Panel />
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </aside>
  );
}
