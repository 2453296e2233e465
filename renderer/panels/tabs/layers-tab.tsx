export function LayersTab() {
  return null;
}
