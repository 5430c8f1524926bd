import { contours } from "d3-contour";
import type { Ground, Hole, Ring } from "../../shared/course/model.ts";
import { insideTest, ringBounds, ringPoints } from "../../shared/course/rings.ts";
import { advance, bearing, distance, type Point } from "../../shared/geometry.ts";
import { clamp, lerp } from "../../shared/numbers.ts";
import { ringsPath } from "./paths.ts";

/** Metres between the heights that are read. */
const CELL = 0.5;
const BANDS = 12;
/** Rise per metre at which an arrow has its plain size. */
const USUAL_SLOPE = 0.02;

/** The hole's own green, with any rings cut out of it: its map may hold a neighbour's too. */
export function greenRings({ areas, route, tees }: Hole): Ring[] {
  const end = route.at(-1) ?? tees.forward;
  const gap = (rings: Ring[]): number =>
    insideTest(rings)(end.x, end.z)
      ? 0
      : Math.min(...rings.flatMap(ringPoints).map((point) => distance(point, end)));
  const greens = areas.filter(({ surface }) => surface === "green").map(({ rings }) => rings);
  return greens.sort((one, other) => gap(one) - gap(other))[0] ?? [];
}

/** The outlines of the land above each of some even steps of the green's height, lowest first. */
export function contourPaths(hole: Hole, ground: Ground): string[] {
  const { minX, minZ, maxX, maxZ } = ringBounds(greenRings(hole));
  const [left, top] = [minX - 2 * CELL, minZ - 2 * CELL];
  const [columns, rows] = [Math.ceil((maxX - left) / CELL) + 2, Math.ceil((maxZ - top) / CELL) + 2];
  const heights: number[] = [];
  let [lowest, highest] = [Infinity, -Infinity];
  for (let index = 0; index < columns * rows; index++) {
    const x = left + ((index % columns) + 0.5) * CELL;
    const z = top + (Math.floor(index / columns) + 0.5) * CELL;
    const height = ground.heightAt(x, z);
    heights.push(height);
    if (ground.surfaceAt(x, z) === "green")
      [lowest, highest] = [Math.min(lowest, height), Math.max(highest, height)];
  }
  const levels = Array.from({ length: BANDS - 1 }, (_, band) => lerp(lowest, highest, (band + 1) / BANDS));
  const placed = ([column = 0, row = 0]: number[]): number[] => [left + column * CELL, top + row * CELL];
  return contours()
    .size([columns, rows])
    .thresholds(levels)(heights)
    .map(({ coordinates }) => ringsPath(coordinates.flat().map((ring) => ring.flatMap(placed))));
}

/** Arrows `pitch` metres apart that point down the green's slopes, larger where it is steeper. */
export function arrowsPath(hole: Hole, ground: Ground, pitch: number): string {
  const { minX, minZ, maxX, maxZ } = ringBounds(greenRings(hole));
  const text = ({ x, z }: Point): string => `${x.toFixed(3)} ${z.toFixed(3)}`;
  let path = "";
  for (let z = minZ; z < maxZ; z += pitch) {
    for (let x = minX; x < maxX; x += pitch) {
      if (ground.surfaceAt(x, z) !== "green") continue;
      const slope = ground.slopeAt(x, z);
      const down = bearing(slope, { x: 0, z: 0 });
      const half = pitch * 0.2 * clamp(Math.sqrt(Math.hypot(slope.x, slope.z) / USUAL_SLOPE), 0.4, 1.7);
      const tip = advance({ x, z }, down, half);
      const back = (turn: number, share: number): string => text(advance(tip, down + turn, -half * share));
      path += `M${back(0, 2)} ${text(tip)}M${back(-40, 0.85)} ${text(tip)} ${back(40, 0.85)}`;
    }
  }
  return path;
}
