import { Canvas, useFrame, useThree, type RootState } from '@react-three/fiber';
import { memo, useEffect, useMemo } from 'react';
import { RouteScene } from '../routes/route-scene.ts';
import { FloorScene } from './floors/floor-scene.ts';
import { FrameLoop } from './frame-loop.ts';
import { GRAPHICS } from './graphics.ts';
import { Landscape } from './landscape.ts';
import { onChange, redraw } from './on-change.ts';
import { installProbe } from './probe.ts';
import { setScreenshotSource } from './screenshot.ts';

/** Without a GPU, a changing picture is drawn with this share of the pixels each way. */
const DRAFT_RATIO = 0.4;
const SHARPEN_AFTER_MS = 700;

/** Tests ask for a sharp picture when they need one, since each takes half a second. */
const IS_PROBED = new URLSearchParams(location.search).has('probe');

function redrawOnChange(loop: FrameLoop): () => void {
  if (GRAPHICS === 'gpu') return onChange(() => loop.request());

  let timer: number | undefined;
  return onChange(() => {
    loop.request(DRAFT_RATIO);
    clearTimeout(timer);
    if (!IS_PROBED) timer = setTimeout(() => loop.request(1), SHARPEN_AFTER_MS);
  });
}

/** Draws a sharp frame at once, with no cursor or ring in it. */
function drawPlain({ gl, scene, camera }: RootState, landscape: Landscape): HTMLCanvasElement {
  gl.setPixelRatio(Math.max(1, gl.getPixelRatio()));
  landscape.update(camera);
  landscape.materials.setUniforms({ cursorTriangle: [0, 0, 0], ring: [0, 0, 0, 0] });
  gl.render(scene, camera);
  // Not yet: a redraw may resize the canvas, which clears it.
  queueMicrotask(redraw);
  return gl.domElement;
}

function assemble(root: RootState) {
  const landscape = new Landscape(root.gl);
  const floors = new FloorScene(landscape.materials);
  const routes = new RouteScene(landscape.materials);
  landscape.add(floors, routes);

  const loop = new FrameLoop(root, {
    update() {
      landscape.update(root.camera);
      floors.update(root.camera);
      routes.update();
    },
    isUpToDate: () => landscape.hasAllTiles,
  });
  return { root, landscape, loop };
}

function Contents() {
  const getState = useThree(({ get }) => get);
  const { root, landscape, loop } = useMemo(() => assemble(getState()), [getState]);

  // With a priority, the callback renders in fiber's place.
  useFrame(() => loop.draw(), 1);
  useEffect(() => redrawOnChange(loop), [loop]);
  useEffect(() => {
    setScreenshotSource(() => drawPlain(root, landscape));
    if (IS_PROBED) installProbe(root, landscape, loop);
  }, [root, landscape, loop]);

  return <primitive object={landscape} />;
}

/**
 * Draws a frame when the state changes, and none while it is idle. It must not render with its
 * parent, since each render of the canvas puts the pixel ratio back.
 */
export const Scene = memo(function Scene() {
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
});
