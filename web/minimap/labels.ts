import type { MapPoint, MapSize } from "../../shared/course/projection.ts";
import { clamp } from "../../shared/numbers.ts";

/** In pixels. A label is a round picture, and on its outer side a name unless `nameWidth` is 0. */
export interface LabelSize {
  radius: number;
  nameWidth: number;
}

/** The centre of a picture. `side` is −1 on the map's left half and 1 on its right. */
export interface Label extends MapPoint {
  side: number;
}

/** Pixels between two labels. */
const GAP = 2;
const LEAST_RADIUS = 5;
/** A name's width in radii: about twelve letters, or seven on a crowded map. */
const NAME_RADII = [7.5, 5];
/** The narrowest map that has names, in pixels. */
const NAMED_WIDTH = 300;
/** Pixels that a label would rather move than hide a ball or the flag, or be on the wrong side of its ball. */
const HIDING_COST = 1e4;
const WRONG_SIDE_COST = 1e5;

/** How many labels are sure of a place, however badly the first ones break up the rows. */
function roomFor({ radius, nameWidth }: LabelSize, { width, height }: MapSize): number {
  const pitch = 2 * radius + GAP;
  return Math.floor(height / pitch) * Math.ceil((Math.floor(width / (pitch + nameWidth)) - 1) / 2);
}

/** The largest labels that suit a map and all fit on it. */
export function labelSizeFor(count: number, size: MapSize): LabelSize {
  const shortSide = Math.min(size.width, size.height);
  let radius = Math.round(Math.max(8, Math.sqrt(shortSide) * (count > 8 ? 0.8 : 0.95)));
  const named = NAME_RADII.map((radii) => ({ radius, nameWidth: radii * radius })).find(
    (label) => roomFor(label, size) >= count,
  );
  if (size.width >= NAMED_WIDTH && named) return named;
  while (radius > LEAST_RADIUS && roomFor({ radius, nameWidth: 0 }, size) < count) radius -= 0.5;
  return { radius, nameWidth: 0 };
}

/**
 * Where each ball's label goes: to the left on the map's left half and to the right on its right, inside
 * the map and clear of the others. Labels stand in rows, and keep off the balls and `keepClear` if they can.
 */
export function placeLabels(
  balls: MapPoint[],
  size: MapSize,
  { radius, nameWidth }: LabelSize,
  keepClear: MapPoint[],
  favourite?: MapPoint,
): Label[] {
  const pitch = 2 * radius + GAP;
  const width = pitch + nameWidth;
  const rowCount = Math.max(1, Math.floor(size.height / pitch));
  const rows = Array.from({ length: rowCount }, (_, row): { y: number; lefts: number[] } => ({
    y: size.height / 2 + (row - (rowCount - 1) / 2) * pitch,
    lefts: [],
  }));
  const spots = [...balls, ...keepClear];

  function place(ball: MapPoint): Label {
    const side = ball.x < size.width / 2 - 0.01 ? -1 : 1;
    const toPicture = pitch / 2 + (side < 0 ? nameWidth : 0);
    // A crowd's labels stand further off, so that their leader lines fan out.
    const crowd = balls.filter(({ x, y }) => Math.hypot(x - ball.x, y - ball.y) < 2 * pitch).length;
    const wanted = ball.x + side * radius * Math.min(5, 2 + crowd / 4) - toPicture;
    let best = { cost: Infinity, left: wanted, y: ball.y, lefts: Array.of<number>() };
    for (const { y, lefts } of rows) {
      const beside = lefts.flatMap((left) => [left - width, left + width]);
      for (const left of [clamp(wanted, 0, size.width - width), 0, size.width - width, ...beside]) {
        if (left < 0 || left > size.width - width) continue;
        if (lefts.some((other) => Math.abs(other - left) < width - 1e-6)) continue;
        const hides = spots.some(
          (spot) =>
            Math.abs(spot.y - y) < pitch / 2 + GAP && Math.abs(spot.x - left - width / 2) < width / 2 + GAP,
        );
        const cost =
          Math.hypot(2 * (left - wanted), y - ball.y) +
          (hides ? HIDING_COST : 0) +
          ((left + toPicture - ball.x) * side > 0 ? 0 : WRONG_SIDE_COST);
        if (cost < best.cost) best = { cost, left, y, lefts };
      }
    }
    best.lefts.push(best.left);
    return { x: best.left + toPicture, y: best.y, side };
  }

  // After the favourite, the outermost balls have the least room, and so the first choice.
  const claim = (ball: MapPoint): number =>
    ball === favourite ? size.width : Math.abs(ball.x - size.width / 2);
  const labels: Label[] = [];
  for (const [index, ball] of [...balls.entries()].sort(([, one], [, other]) => claim(other) - claim(one)))
    labels[index] = place(ball);
  return labels;
}
