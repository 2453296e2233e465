import { Canvas, useFrame, useThree, type RootState } from '@react-three/fiber';
import { useEffect, useMemo } from 'react';
import { RouteScene } from '../routes/route-scene.ts';
import { FloorScene } from './floors/floor-scene.ts';
import { GRAPHICS } from './graphics.ts';
import { Landscape } from './landscape.ts';
import { onChange } from './on-change.ts';
import { installProbe } from './probe.ts';

/** Without a GPU, a changing picture is drawn with this share of the pixels each way. */
const DRAFT_RATIO = 0.4;
const SHARPEN_AFTER_MS = 700;

/** Tests ask for a sharp picture when they need one, since each takes half a second. */
const IS_PROBED = new URLSearchParams(location.search).has('probe');

function redrawOnChange({ invalidate, setDpr }: RootState): () => void {
  if (GRAPHICS === 'gpu') return onChange(invalidate);

  let timer: number | undefined;
  return onChange(() => {
    setDpr(DRAFT_RATIO);
    invalidate();
    clearTimeout(timer);
    if (!IS_PROBED) timer = setTimeout(() => setDpr(1), SHARPEN_AFTER_MS);
  });
}

function Contents() {
  const renderer = useThree(({ gl }) => gl);
  const getState = useThree(({ get }) => get);
  const landscape = useMemo(() => new Landscape(renderer), [renderer]);
  const floors = useMemo(() => new FloorScene(landscape.materials), [landscape]);
  const routes = useMemo(() => new RouteScene(landscape.materials), [landscape]);

  useFrame(({ camera }) => {
    landscape.update(camera);
    floors.update(camera);
    routes.update();
  });
  useEffect(() => redrawOnChange(getState()), [getState]);
  useEffect(() => {
    if (IS_PROBED) installProbe(getState(), landscape);
  }, [getState, landscape]);

  return (
    <primitive object={landscape}>
      <primitive object={floors} />
      <primitive object={routes} />
    </primitive>
  );
}

/** Draws a frame when the state changes, and none while it is idle. */
export function Scene() {
  if (GRAPHICS === 'none') {
    return (
      <p className="viewport-message" role="alert">
        Terrainy draws with WebGL 2, which this computer has switched off or does not have. Updating
        the graphics driver usually brings it back.
      </p>
    );
  }

  return (
    <Canvas
      className="viewport-scene"
      frameloop="demand"
      flat
      dpr={GRAPHICS === 'gpu' ? [1, 2] : 1}
      camera={{ manual: true }}
      gl={{ alpha: false, antialias: GRAPHICS === 'gpu' }}
      resize={{ scroll: false }}
    >
      <Contents />
    </Canvas>
  );
}
