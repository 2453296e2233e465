import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { useEffect, useMemo } from 'react';
import { GRAPHICS } from './graphics.ts';
import { Landscape } from './landscape.ts';
import { onChange } from './on-change.ts';
import { installProbe } from './probe.ts';

function Contents() {
  const renderer = useThree(({ gl }) => gl);
  const getState = useThree(({ get }) => get);
  const landscape = useMemo(() => new Landscape(renderer), [renderer]);

  useFrame(({ camera }) => landscape.update(camera));
  useEffect(() => onChange(() => getState().invalidate()), [getState]);
  useEffect(() => {
    if (new URLSearchParams(location.search).has('probe')) installProbe(getState(), landscape);
  }, [getState, landscape]);

  return <primitive object={landscape} />;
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
