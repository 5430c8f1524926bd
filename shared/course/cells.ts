import { clamp } from "../numbers.ts";
import type { Bounds } from "./model.ts";

/** Metres. */
const CELL_SIZE = 16;
const NOTHING: readonly never[] = [];

/**
 * Files items by the square cells that their boxes touch. The look-up gives, in their first order, at least
 * every item whose box holds the place. Cells on the edge of `bounds` run on outwards.
 */
export function indexByCell<Item>(
  bounds: Bounds,
  items: readonly Item[],
  boxOf: (item: Item) => Bounds,
): (x: number, z: number) => readonly Item[] {
  if (items.length === 0) return () => NOTHING;
  const { minX, minZ } = bounds;
  const columns = Math.floor((bounds.maxX - minX) / CELL_SIZE) + 1;
  const rows = Math.floor((bounds.maxZ - minZ) / CELL_SIZE) + 1;
  const columnOf = (x: number): number => clamp(Math.floor((x - minX) / CELL_SIZE), 0, columns - 1);
  const rowOf = (z: number): number => clamp(Math.floor((z - minZ) / CELL_SIZE), 0, rows - 1);
  const cells = Array.from({ length: columns * rows }, (): Item[] => []);
  for (const item of items) {
    const box = boxOf(item);
    for (let row = rowOf(box.minZ); row <= rowOf(box.maxZ); row++) {
      for (let column = columnOf(box.minX); column <= columnOf(box.maxX); column++) {
        cells[row * columns + column]?.push(item);
      }
    }
  }
  return (x, z) => cells[rowOf(z) * columns + columnOf(x)] ?? NOTHING;
}
