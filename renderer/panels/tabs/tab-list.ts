import type { ComponentType } from 'react';
import { HistoryTab } from './history-tab.tsx';
import { LayersTab } from './layers-tab.tsx';
import { LightTab } from './light-tab.tsx';
import { PinsTab } from './pins-tab.tsx';
import { WorldTab } from './world-tab.tsx';

export const TABS: readonly { label: string; Panel: ComponentType }[] = [
  { label: 'World', Panel: WorldTab },
  { label: 'Light', Panel: LightTab },
  { label: 'Layers', Panel: LayersTab },
  { label: 'History', Panel: HistoryTab },
  { label: 'Pins', Panel: PinsTab },
];
