import { Tabs, Tooltip } from 'radix-ui';
import { useLoading } from '../document/overview-store.ts';
import { useEditor } from '../platform/store.ts';
import { showTab, useSidebar } from '../ui/sidebar-store.ts';
import { allTabs, type Tab } from '../viewport/feature.ts';
import { Slot } from '../viewport/slot.tsx';

function TabButton({ tab, isOpen }: { tab: Tab; isOpen: boolean }) {
  const { label, icon: Icon } = tab;
  const warning = useEditor(() => tab.warning?.());

  return (
    <Tooltip.Root>
      <Tooltip.Trigger asChild>
        <Tabs.Trigger value={label} aria-label={label} aria-description={warning}>
          <Icon size={15} strokeWidth={1.75} />
          {isOpen && label}
        </Tabs.Trigger>
      </Tooltip.Trigger>
      {!isOpen && (
        <Tooltip.Portal>
          <Tooltip.Content className="tooltip" sideOffset={6} collisionPadding={6}>
            {warning ? `${label}: ${warning}` : label}
          </Tooltip.Content>
        </Tooltip.Portal>
      )}
    </Tooltip.Root>
  );
}

function Loading({ name }: { name: string }) {
  return (
    <aside className="sidebar sidebar-loading">
      <h2>Loading {name}</h2>
      <p className="hint">
        This is a rough picture, and you can move round it. Heights, tools and panels come with the
        detail.
      </p>
    </aside>
  );
}

export function Sidebar() {
  const loading = useLoading();
  const tabs = allTabs();
  const { tab = tabs[0].label } = useSidebar();
  if (loading !== undefined) return <Loading name={loading} />;

  return (
    <aside className="sidebar">
      <Slot name="SidebarTop" />
      <Tabs.Root className="tabs" value={tab} onValueChange={showTab}>
        <Tabs.List className="tab-list" aria-label="Panels">
          {tabs.map((one) => (
            <TabButton key={one.label} tab={one} isOpen={one.label === tab} />
          ))}
        </Tabs.List>
        {tabs.map(({ label, Panel }) => (
          <Tabs.Content key={label} value={label} className="tab-panel">
            <Panel />
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </aside>
  );
}
