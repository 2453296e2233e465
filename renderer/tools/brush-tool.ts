import { commitEdit, previewEdit } from '#core/edit/apply-edit.ts';
import { BRUSH_OPTIONS, type Brush } from '#core/edit/brushes/brush.ts';
import { BRUSHES, type BrushId } from '#core/edit/brushes/index.ts';
import { PathSpacer } from '#core/edit/path-spacer.ts';
import { applyDab, brushRadius, dabSpacing, type StrokeStyle } from '#core/edit/stroke.ts';
import { TerrainEdit } from '#core/edit/terrain-edit.ts';
import { withDefaults } from '#core/options/schema.ts';
import { heightAt } from '#core/query/height.ts';
import { formatMetres } from '#core/space/units.ts';
import type { Point, Vector } from '#core/space/vector.ts';
import { setCursor } from '../state/cursor.ts';
import { commitStep, committedWorld, showPreview } from '../state/document.ts';
import { notify } from '../state/status.ts';
import { brushValues, useTools } from '../state/tool-settings.ts';
import { useView } from '../state/view.ts';
import { pixelSizeAt } from '../viewport/camera.ts';
import { groundUnder, printable } from '../viewport/picking.ts';
import type { Gesture, PointerInput } from './gesture.ts';
import type { Tool } from './tool.ts';

/** The pointer's path is followed over the ground in steps of this many pixels. */
const PIXEL_STEP = 2;

/** One step that covers more ground than this many pixels' worth has crossed a skyline. */
const SKYLINE_PIXELS = 40;

/** Ground on which a pixel covers more dabs than this is too far off to sculpt. */
const MOST_DABS_PER_PIXEL = 8;

const BUILD_UP_INTERVAL_MS = 60;

/**
 * A stroke depends on the pointer's path alone. The path is resampled evenly on the screen, laid on
 * the ground as it was before the stroke, and resampled evenly there, so neither the number of
 * events nor the ground rising under the pointer changes where the dabs fall.
 */
class Stroke implements Gesture {
  private readonly base = committedWorld();
  private readonly edit = new TerrainEdit(this.base.terrain);
  private readonly dabs: Point[] = [];
  private readonly screenPath: PathSpacer;
  private readonly spacing: number;
  private groundPath: PathSpacer | undefined;
  private at: Point | undefined;
  private previewedDabs = 0;
  private nextBuildUp: number;

  constructor(
    private readonly style: StrokeStyle,
    pointer: PointerInput,
    start: Point,
  ) {
    this.spacing = dabSpacing(this.edit.grid, style);
    this.screenPath = new PathSpacer({ x: pointer.x, z: pointer.y }, PIXEL_STEP);
    this.nextBuildUp = useTools.getState().buildUp ? pointer.time + BUILD_UP_INTERVAL_MS : Infinity;
    this.touchDown(start);
  }

  move(pointer: PointerInput): void {
    this.buildUpUntil(pointer.time);

    const view = useView.getState();
    for (const step of this.screenPath.lineTo({ x: pointer.x, z: pointer.y })) {
      this.follow(groundUnder(this.base, view, { x: step.x, y: step.z }));
    }
  }

  frame(time: number): void {
    this.buildUpUntil(time);
    if (this.at) setCursor(printable(this.edit.grid, this.at));
    if (this.previewedDabs === this.dabs.length) return;

    this.previewedDabs = this.dabs.length;
    showPreview(previewEdit(this.base, this.edit));
  }

  finish(time: number): void {
    this.buildUpUntil(time);

    const { style, dabs } = this;
    const brush = BRUSHES[style.brush];
    const label = style.inverted ? brush.invertedLabel : brush.label;
    commitStep(label, { kind: 'stroke', style, dabs }, commitEdit(this.base, this.edit));
  }

  private follow(ground: Vector | undefined): void {
    const pixel = ground ? pixelSizeAt(useView.getState(), ground) : Infinity;
    if (!ground || pixel > this.spacing * MOST_DABS_PER_PIXEL) {
      this.at = undefined;
      return;
    }

    const step = this.at ? Math.hypot(ground.x - this.at.x, ground.z - this.at.z) : Infinity;
    if (step > Math.max(pixel * SKYLINE_PIXELS, this.spacing)) return this.touchDown(ground);

    this.groundPath?.lineTo(ground).forEach((point) => this.dab(point));
    this.at = ground;
  }

  private touchDown(point: Point): void {
    this.at = point;
    this.groundPath = new PathSpacer(point, this.spacing);
    this.dab(point);
  }

  /** Counted from the clock, not per frame, so a slow machine builds up as fast as a quick one. */
  private buildUpUntil(time: number): void {
    for (; this.nextBuildUp <= time; this.nextBuildUp += BUILD_UP_INTERVAL_MS) {
      if (this.at) this.dab(this.at);
    }
  }

  private dab({ x, z }: Point): void {
    this.dabs.push({ x, z });
    applyDab(this.edit, this.style, { x, z });
  }
}

export function brushTool(id: BrushId): Tool {
  const brush: Brush = BRUSHES[id];

  return {
    label: brush.label,
    help: brush.help,

    ring() {
      const { size, falloff } = brushValues();
      const outer = brushRadius(committedWorld().terrain.grid, size);
      return { outer, inner: outer * (1 - falloff) };
    },

    press(pointer, point) {
      const height = point ? heightAt(committedWorld().terrain, point.x, point.z) : NaN;
      if (!point || Number.isNaN(height)) return undefined;

      if (pointer.mod) {
        useTools.setState({ level: height });
        notify(`Flatten will level to ${formatMetres(height)} m`);
        return undefined;
      }

      const { brushOptions, level } = useTools.getState();
      const options = withDefaults({ ...BRUSH_OPTIONS, ...brush.options }, brushOptions);
      const style = { brush: id, options, inverted: pointer.shift, level: level ?? height };
      return new Stroke(style, pointer, point);
    },
  };
}
