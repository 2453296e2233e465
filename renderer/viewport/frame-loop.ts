import type { RootState } from '@react-three/fiber';
import { Mesh, ShaderMaterial, type WebGLRenderer } from 'three';
import { GRAPHICS } from './graphics.ts';

/** What is drawn. */
export interface Picture {
  /** Brings it up to date with the editor's state, as far as one slice of time allows. */
  update(): void;
  isUpToDate(): boolean;
}

const POLL_MS = 4;

/** Calls `meanwhile` now and then, until the GPU has done all that it was given, or is lost. */
async function untilDone(renderer: WebGLRenderer, meanwhile: () => void): Promise<void> {
  const context = renderer.getContext() as WebGL2RenderingContext;
  const fence = context.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0);
  context.flush();

  while (fence && context.getSyncParameter(fence, context.SYNC_STATUS) === context.UNSIGNALED) {
    await new Promise((resume) => setTimeout(resume, POLL_MS));
    meanwhile();
  }
  context.deleteSync(fence);
}

/**
 * Draws frames on demand. Using a new shader or resizing the canvas stops the page until the GPU
 * has caught up, so a frame is held back while shaders compile or software draws the one before.
 */
export class FrameLoop {
  private readonly knownShaders = new Set<string>();
  private isCompiling = false;
  private framesUnderWay = 0;
  private isOwed = false;
  private pixelRatio: number | undefined;

  constructor(
    private readonly root: RootState,
    private readonly picture: Picture,
  ) {}

  /** Whether every frame that was asked for has been drawn. */
  get isIdle(): boolean {
    return !this.isOwed && this.framesUnderWay === 0;
  }

  /** Asks for a frame. The pixel ratio, if given, holds from then on. */
  request(pixelRatio?: number): void {
    this.pixelRatio = pixelRatio ?? this.pixelRatio;
    this.isOwed = true;
    if (this.isCompiling || this.framesUnderWay > 0) return;

    if (this.pixelRatio) this.root.setDpr(this.pixelRatio);
    this.pixelRatio = undefined;
    this.root.invalidate();
  }

  /** For each animation frame. */
  draw(): void {
    const { gl, scene, camera } = this.root;
    this.isOwed = true;
    this.picture.update();
    if (this.isCompiling) return;
    if (this.hasNewShaders()) return void this.compile();

    gl.render(scene, camera);
    this.isOwed = !this.picture.isUpToDate() || this.pixelRatio !== undefined;
    if (GRAPHICS === 'software') void this.awaitFrame();
    else this.resume();
  }

  private hasNewShaders(): boolean {
    const materials = new Set<unknown>();
    this.root.scene.traverse((part) => part instanceof Mesh && materials.add(part.material));

    const known = this.knownShaders.size;
    for (const material of materials) {
      if (!(material instanceof ShaderMaterial)) continue;
      this.knownShaders.add(material.uuid + JSON.stringify(material.defines));
    }
    return this.knownShaders.size > known;
  }

  private async compile(): Promise<void> {
    const { gl, scene, camera } = this.root;
    this.isCompiling = true;
    try {
      if (gl.extensions.has('KHR_parallel_shader_compile')) await gl.compileAsync(scene, camera);
      else gl.compile(scene, camera);
      await this.awaitGpu();
    } finally {
      this.isCompiling = false;
      this.resume();
    }
  }

  private async awaitFrame(): Promise<void> {
    this.framesUnderWay++;
    try {
      await this.awaitGpu();
    } finally {
      this.framesUnderWay--;
      this.resume();
    }
  }

  /** The wait goes into the next frame's work. */
  private awaitGpu(): Promise<void> {
    return untilDone(this.root.gl, () => this.picture.isUpToDate() || this.picture.update());
  }

  private resume(): void {
    if (this.isOwed) this.request();
  }
}
