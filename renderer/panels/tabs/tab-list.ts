import type { ComponentType } from 'react';
import { LightTab } from './light-tab.tsx';
import { PinsTab } from './pins-tab.tsx';
import { WorldTab } from './world-tab.tsx';

export const TABS: readonly { label: string; Panel: ComponentType }[] = [
  { label: 'World', Panel: WorldTab },
  { label: 'Light', Panel: LightTab },
  { label: 'Pins', Panel: PinsTab },
];
