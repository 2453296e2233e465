import type { Point } from '../space/vector.ts';

/**
 * Puts points at equal distances along a path that arrives in pieces. The points depend on the
 * path's shape alone, not on how it was cut up, which keeps strokes independent of the event rate.
 */
export class PathSpacer {
  /** How far the path has gone since the last point. */
  private travelled = 0;

  constructor(
    private end: Point,
    private readonly spacing: number,
  ) {}

  /** Extends the path in a straight line, and gives the points that fall on the new piece. */
  lineTo(to: Point): Point[] {
    const from = this.end;
    const length = Math.hypot(to.x - from.x, to.z - from.z);
    const points: Point[] = [];

    // The slack settles a point that lands on the very end, where rounding would otherwise decide.
    const slack = this.spacing * 1e-6;
    let along = this.spacing - this.travelled;
    for (; length > 0 && along <= length + slack; along += this.spacing) {
      const share = along / length;
      points.push({ x: from.x + (to.x - from.x) * share, z: from.z + (to.z - from.z) * share });
    }

    this.travelled = length - (along - this.spacing);
    this.end = to;
    return points;
  }
}
