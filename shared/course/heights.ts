import { clamp } from "../geometry.ts";
import { indexByCell } from "./cells.ts";
import { cubic, smoothstep } from "./curves.ts";
import type { Bounds, HeightGrid } from "./model.ts";

export type HeightAt = (x: number, z: number) => number;

/** A patch fades into what lies under it over this many metres inside its edge. */
export const PATCH_FADE = 2;

/** A grid with its heights in metres, and its edge values repeated so that no look-up needs a check. */
interface Field extends Bounds {
  spacing: number;
  stride: number;
  values: Float64Array;
}

function gridBounds({ x, z, spacing, columns, rows }: HeightGrid): Bounds {
  return { minX: x, minZ: z, maxX: x + (columns - 1) * spacing, maxZ: z + (rows - 1) * spacing };
}

function decode(grid: HeightGrid): Field {
  const { columns, rows, spacing, steps } = grid;
  const stride = columns + 3;
  const values = new Float64Array(stride * (rows + 3));
  let millimetres = 0;
  for (let row = 0; row < rows; row++) {
    const start = (row + 1) * stride + 1;
    for (let column = 0; column < columns; column++) {
      millimetres += steps[row * columns + column] ?? 0;
      values[start + column] = millimetres / 1000;
    }
    values[start - 1] = values[start] ?? 0;
    values.fill(millimetres / 1000, start + columns, start + columns + 2);
  }
  values.copyWithin(0, stride, 2 * stride);
  for (const row of [rows + 1, rows + 2]) values.copyWithin(row * stride, rows * stride, (rows + 1) * stride);
  const { minX, minZ, maxX, maxZ } = gridBounds(grid);
  return { minX, minZ, maxX, maxZ, spacing, stride, values };
}

function alongRow(values: Float64Array, start: number, share: number): number {
  return cubic(
    values[start] ?? 0,
    values[start + 1] ?? 0,
    values[start + 2] ?? 0,
    values[start + 3] ?? 0,
    share,
  );
}

/** Bicubic, so that the slope has no creases at the grid's lines. */
function sample(field: Field, x: number, z: number): number {
  const { values, stride, spacing } = field;
  const across = (clamp(x, field.minX, field.maxX) - field.minX) / spacing;
  const down = (clamp(z, field.minZ, field.maxZ) - field.minZ) / spacing;
  const column = Math.floor(across);
  const row = Math.floor(down);
  const start = row * stride + column;
  const share = across - column;
  return cubic(
    alongRow(values, start, share),
    alongRow(values, start + stride, share),
    alongRow(values, start + 2 * stride, share),
    alongRow(values, start + 3 * stride, share),
    down - row,
  );
}

function patchWeight(patch: Field, x: number, z: number): number {
  const insetX = Math.min(x - patch.minX, patch.maxX - x);
  const insetZ = Math.min(z - patch.minZ, patch.maxZ - z);
  return insetX <= 0 || insetZ <= 0
    ? 0
    : smoothstep(0, PATCH_FADE, insetX) * smoothstep(0, PATCH_FADE, insetZ);
}

/** Reads a hole's grids as one smooth surface. Later grids lie over earlier ones; no grid at all is flat. */
export function heightSampler(grids: HeightGrid[]): HeightAt {
  const [base, ...patches] = grids.map(decode);
  if (!base) return () => 0;
  const patchesAt = indexByCell(base, patches.reverse(), (patch) => patch);
  return (x, z) => {
    let height = 0;
    let uncovered = 1;
    for (const patch of patchesAt(x, z)) {
      const weight = patchWeight(patch, x, z);
      if (weight === 0) continue;
      height += uncovered * weight * sample(patch, x, z);
      if (weight === 1) return height;
      uncovered *= 1 - weight;
    }
    return height + uncovered * sample(base, x, z);
  };
}

/** Samples a surface over at least `bounds`. Grids of one spacing share their points wherever they overlap. */
export function sampleGrid(heightAt: HeightAt, bounds: Bounds, spacing: number): HeightGrid {
  const x = Math.floor(bounds.minX / spacing) * spacing + 0;
  const z = Math.floor(bounds.minZ / spacing) * spacing + 0;
  const columns = Math.ceil((bounds.maxX - x) / spacing) + 1;
  const rows = Math.ceil((bounds.maxZ - z) / spacing) + 1;
  const steps: number[] = [];
  let previous = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const millimetres = Math.round(heightAt(x + column * spacing, z + row * spacing) * 1000) + 0;
      steps.push(millimetres - previous);
      previous = millimetres;
    }
  }
  return { x, z, spacing, columns, rows, steps };
}
