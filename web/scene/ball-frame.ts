import type { Point3 } from "../../shared/geometry.ts";

/** A ball's centre in the frame being drawn. `stroke` changes with each new stroke. */
export interface BallFrame extends Point3 {
  moving: boolean;
  stroke: number;
}
