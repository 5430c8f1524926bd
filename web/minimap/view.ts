import { progressAlong } from "../../shared/course/line.ts";
import type { HoleInfo } from "../../shared/course/model.ts";
import {
  fitProjection,
  type MapPoint,
  type MapSize,
  type Projection,
} from "../../shared/course/projection.ts";
import { advance, bearing, clamp, distance, type Point } from "../../shared/geometry.ts";

/** Metres round the flag and each corner that are always in view: less for a putt, more from afar. */
const LEAST_SURROUND = 9;
const MOST_SURROUND = 26;
const SURROUND_SHARE = 0.3;
/** Pixels. */
const PADDING = 18;

/** The view from a ball (or the back tee) to the flag. It ignores the aim, so it holds still under a drag. */
export function viewOf(hole: HoleInfo, pin: Point, focus: Point | undefined, size: MapSize): Projection {
  const from = focus ?? hole.tees.back;
  const progress = progressAlong(hole.route, from);
  const corners = hole.route.slice(1, -1).filter((corner) => progressAlong(hole.route, corner) > progress);
  const toPin = distance(from, pin);
  const up = bearing(toPin > 0 ? from : hole.tees.back, pin);
  const surround = clamp(toPin * SURROUND_SHARE, LEAST_SURROUND, MOST_SURROUND);
  const around = [...corners, pin].flatMap((point) =>
    [0, 90, 180, 270].map((turn) => advance(point, up + turn, surround)),
  );
  return fitProjection([from, ...around], size, { up, padding: PADDING });
}

/** The nearest place that is at least `inset` pixels inside the map. */
export function keepInside({ x, y }: MapPoint, { width, height }: MapSize, inset: number): MapPoint {
  return { x: clamp(x, inset, width - inset), y: clamp(y, inset, height - inset) };
}

export function translation({ x, y }: MapPoint): string {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}
