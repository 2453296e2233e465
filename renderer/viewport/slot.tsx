import { useLoading } from '../document/overview-store.ts';
import { fromFeatures } from './feature.ts';

/** Draws each feature's component of one kind. They tell of the open world, so an overview has none. */
export function Slot({ name }: { name: 'SidebarTop' | 'Readout' | 'Display' | 'Overlay' }) {
  if (useLoading() !== undefined) return null;
  return fromFeatures(name).map((Part, index) => <Part key={index} />);
}
