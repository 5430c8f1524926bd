import type { MapPoint, MapSize } from "../../shared/course/projection.ts";
import { keepInside } from "./view.ts";

/** Pixels of leader line between a ball and its picture, and between two pictures. */
const LEADER = 11;
const GAP = 2;

/**
 * Where each ball's round picture goes: to the left on the map's left half and to the right on its right,
 * inside the map, and moved up or down (or failing that, sideways) until it is clear of the others.
 */
export function placeLabels(balls: MapPoint[], size: MapSize, radius: number): MapPoint[] {
  const pitch = 2 * radius + GAP;
  const rows = Math.ceil(size.height / pitch);
  const shifts = Array.from(
    { length: 2 * rows + 1 },
    (_, index) => Math.ceil(index / 2) * (index % 2 ? -1 : 1),
  );
  const placed: MapPoint[] = [];
  for (const ball of balls) {
    const side = ball.x < size.width / 2 - 1 ? -1 : 1;
    const at = (column: number, row: number): MapPoint =>
      keepInside(
        { x: ball.x + side * (LEADER + radius + column * pitch), y: ball.y + row * pitch },
        size,
        radius + GAP,
      );
    const free = [0, 1, -1, -2]
      .flatMap((column) => shifts.map((row) => at(column, row)))
      .find(({ x, y }) => placed.every((other) => Math.hypot(other.x - x, other.y - y) >= 2 * radius));
    placed.push(free ?? at(0, 0));
  }
  return placed;
}
