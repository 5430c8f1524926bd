import { clamp } from "../numbers.ts";
import { indexByCell } from "./cells.ts";
import { cubic, cubicRate, smoothstep } from "./curves.ts";
import type { Bounds, Ground, HeightGrid, Slope } from "./model.ts";
import { withinBounds } from "./rings.ts";

export type HeightAt = (x: number, z: number) => number;

/** A patch fades into what lies under it over this many metres inside its edge. */
export const PATCH_FADE = 2;
/** Metres to each side over which a slope is measured. */
const SLOPE_SPAN = 0.001;

/** The most by which a bicubic surface passes its highest point, as a share of the range of its points. */
const OVERSHOOT = 9 / 32;

/** A grid with its heights in metres, and its edge values repeated so that no look-up needs a check. */
interface Field extends Bounds {
  spacing: number;
  stride: number;
  values: Float64Array;
  /** The surface is nowhere higher. */
  summit: number;
}

function gridBounds({ x, z, spacing, columns, rows }: HeightGrid): Bounds {
  return { minX: x, minZ: z, maxX: x + (columns - 1) * spacing, maxZ: z + (rows - 1) * spacing };
}

function decode(grid: HeightGrid): Field {
  const { columns, rows, spacing, steps } = grid;
  const stride = columns + 3;
  const values = new Float64Array(stride * (rows + 3));
  let millimetres = 0;
  let lowest = Infinity;
  let highest = -Infinity;
  for (let row = 0; row < rows; row++) {
    const start = (row + 1) * stride + 1;
    for (let column = 0; column < columns; column++) {
      millimetres += steps[row * columns + column] ?? 0;
      values[start + column] = millimetres / 1000;
      lowest = Math.min(lowest, millimetres);
      highest = Math.max(highest, millimetres);
    }
    values[start - 1] = values[start] ?? 0;
    values.fill(millimetres / 1000, start + columns, start + columns + 2);
  }
  values.copyWithin(0, stride, 2 * stride);
  for (const row of [rows + 1, rows + 2]) values.copyWithin(row * stride, rows * stride, (rows + 1) * stride);
  const { minX, minZ, maxX, maxZ } = gridBounds(grid);
  return {
    minX,
    minZ,
    maxX,
    maxZ,
    spacing,
    stride,
    values,
    summit: (highest + OVERSHOOT * (highest - lowest)) / 1000,
  };
}

/** Scratch space, for the height and its eastward rate on each of the four rows round a place. */
const rowHeights = new Float64Array(4);
const rowRates = new Float64Array(4);

/** Bicubic, so that the slope has no creases at the grid's lines. */
function heightIn(field: Field, x: number, z: number): number {
  const { values, stride, spacing } = field;
  const across = (clamp(x, field.minX, field.maxX) - field.minX) / spacing;
  const down = (clamp(z, field.minZ, field.maxZ) - field.minZ) / spacing;
  const column = across | 0;
  const row = down | 0;
  const start = row * stride + column;
  const east = across - column;
  for (let line = 0, at = start; line < 4; line++, at += stride) {
    rowHeights[line] = cubic(
      values[at] ?? 0,
      values[at + 1] ?? 0,
      values[at + 2] ?? 0,
      values[at + 3] ?? 0,
      east,
    );
  }
  return cubic(rowHeights[0] ?? 0, rowHeights[1] ?? 0, rowHeights[2] ?? 0, rowHeights[3] ?? 0, down - row);
}

/** The exact slope of `heightIn`, for a place inside the field. */
function slopeIn({ values, stride, spacing, minX, minZ }: Field, x: number, z: number): Slope {
  const across = (x - minX) / spacing;
  const down = (z - minZ) / spacing;
  const column = across | 0;
  const row = down | 0;
  const start = row * stride + column;
  const east = across - column;
  for (let line = 0, at = start; line < 4; line++, at += stride) {
    const first = values[at] ?? 0;
    const second = values[at + 1] ?? 0;
    const third = values[at + 2] ?? 0;
    const fourth = values[at + 3] ?? 0;
    rowHeights[line] = cubic(first, second, third, fourth, east);
    rowRates[line] = cubicRate(first, second, third, fourth, east);
  }
  const eastward = cubic(rowRates[0] ?? 0, rowRates[1] ?? 0, rowRates[2] ?? 0, rowRates[3] ?? 0, down - row);
  const southward = cubicRate(
    rowHeights[0] ?? 0,
    rowHeights[1] ?? 0,
    rowHeights[2] ?? 0,
    rowHeights[3] ?? 0,
    down - row,
  );
  return { x: eastward / spacing, z: southward / spacing };
}

function patchWeight(patch: Field, x: number, z: number): number {
  const insetX = Math.min(x - patch.minX, patch.maxX - x);
  const insetZ = Math.min(z - patch.minZ, patch.maxZ - z);
  return insetX <= 0 || insetZ <= 0
    ? 0
    : smoothstep(0, PATCH_FADE, insetX) * smoothstep(0, PATCH_FADE, insetZ);
}

/** Reads a hole's grids as one smooth surface. Later grids lie over earlier ones; no grid at all is flat. */
export function readHeights(grids: HeightGrid[]): Pick<Ground, "heightAt" | "slopeAt"> & { summit: number } {
  const [base, ...patches] = grids.map(decode);
  if (!base) return { heightAt: () => 0, slopeAt: () => ({ x: 0, z: 0 }), summit: 0 };
  const patchesAt = indexByCell(base, patches.reverse(), (patch) => patch);

  const heightAt: HeightAt = (x, z) => {
    let height = 0;
    let uncovered = 1;
    for (const patch of patchesAt(x, z)) {
      const weight = patchWeight(patch, x, z);
      if (weight === 0) continue;
      height += uncovered * weight * heightIn(patch, x, z);
      if (weight === 1) return height;
      uncovered *= 1 - weight;
    }
    return height + uncovered * heightIn(base, x, z);
  };

  /** For where grids blend, and beyond the edge. */
  const measuredSlopeAt = (x: number, z: number): Slope => ({
    x: (heightAt(x + SLOPE_SPAN, z) - heightAt(x - SLOPE_SPAN, z)) / (2 * SLOPE_SPAN),
    z: (heightAt(x, z + SLOPE_SPAN) - heightAt(x, z - SLOPE_SPAN)) / (2 * SLOPE_SPAN),
  });

  const slopeAt = (x: number, z: number): Slope => {
    for (const patch of patchesAt(x, z)) {
      const weight = patchWeight(patch, x, z);
      if (weight > 0) return weight === 1 ? slopeIn(patch, x, z) : measuredSlopeAt(x, z);
    }
    return withinBounds(base, x, z) ? slopeIn(base, x, z) : measuredSlopeAt(x, z);
  };

  return { heightAt, slopeAt, summit: Math.max(base.summit, ...patches.map(({ summit }) => summit)) };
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
