export function Viewport() {
  return <div role="application" aria-label="Terrain" tabIndex={0} />;
}
