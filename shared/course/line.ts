import { between, distance, type Point } from "../geometry.ts";
import { distanceToEdge, type Edge, shareAlong } from "./rings.ts";

/** The straight legs of an open line, such as a hole's route. */
export function legsOf(line: Point[]): Edge[] {
  return line.slice(1).map((to, index) => ({ from: line[index] ?? to, to }));
}

export function lineLength(line: Point[]): number {
  return legsOf(line).reduce((sum, { from, to }) => sum + distance(from, to), 0);
}

/** The point so many metres along a line, or its end if it is shorter. */
export function pointAlong(line: Point[], metres: number): Point {
  let left = Math.max(0, metres);
  for (const { from, to } of legsOf(line)) {
    const length = distance(from, to);
    if (left < length) return between(from, to, left / length);
    left -= length;
  }
  return line.at(-1) ?? { x: 0, z: 0 };
}

/** How many metres along a line its nearest point to `point` lies. */
export function progressAlong(line: Point[], { x, z }: Point): number {
  let nearest = Infinity;
  let progress = 0;
  let covered = 0;
  for (const leg of legsOf(line)) {
    const length = distance(leg.from, leg.to);
    const gap = distanceToEdge(leg, x, z);
    if (gap < nearest) {
      nearest = gap;
      progress = covered + shareAlong(leg, x, z) * length;
    }
    covered += length;
  }
  return progress;
}
