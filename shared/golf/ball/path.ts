import type { Point3 } from "../../geometry.ts";
import { clamp, lerp } from "../../numbers.ts";
import type { Path } from "./model.ts";

/** A path keeps milliseconds and millimetres. */
const TICKS = 1000;
const TICK = 1 / TICKS;
/** Numbers in a sample of a path: seconds, x, y, z. */
const STRIDE = 4;
/** A raw sample adds its tolerance. */
const RAW_STRIDE = 5;

function read(numbers: readonly number[], index: number): number {
  return numbers[index] ?? 0;
}

/** Adding zero turns −0 into 0, which is what JSON would store. */
function toTick(value: number): number {
  return Math.floor(value * TICKS + 0.5) / TICKS + 0;
}

export function durationOf(path: Path): number {
  return read(path, path.length - STRIDE);
}

/** Before its start and after its end, a path holds still. */
export function positionAt(path: Path, seconds: number): Point3 {
  let low = 0;
  let high = path.length / STRIDE - 1;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (read(path, middle * STRIDE) <= seconds) low = middle;
    else high = middle;
  }
  const from = low * STRIDE;
  const to = high * STRIDE;
  const span = read(path, to) - read(path, from);
  const share = span > 0 ? clamp((seconds - read(path, from)) / span, 0, 1) : 0;
  return {
    x: lerp(read(path, from + 1), read(path, to + 1), share),
    y: lerp(read(path, from + 2), read(path, to + 2), share),
    z: lerp(read(path, from + 3), read(path, to + 3), share),
  };
}

export function samplesOf(path: Path): Point3[] {
  return Array.from({ length: path.length / STRIDE }, (_, sample) => ({
    x: read(path, sample * STRIDE + 1),
    y: read(path, sample * STRIDE + 2),
    z: read(path, sample * STRIDE + 3),
  }));
}

/** Whether steady, straight motion between two raw samples passes each one between them, on time. */
function joins(raw: readonly number[], from: number, to: number): boolean {
  const start = read(raw, from);
  const span = read(raw, to) - start;
  for (let at = from + RAW_STRIDE; at < to; at += RAW_STRIDE) {
    const share = span > 0 ? (read(raw, at) - start) / span : 0;
    let squared = 0;
    for (let axis = 1; axis < STRIDE; axis++) {
      const miss = lerp(read(raw, from + axis), read(raw, to + axis), share) - read(raw, at + axis);
      squared += miss * miss;
    }
    const tolerance = read(raw, at + STRIDE);
    if (squared > tolerance * tolerance) return false;
  }
  return true;
}

/** Keeps only the raw samples (seconds, x, y, z, tolerance…) that straight lines need. Times strictly rise. */
export function compactPath(raw: readonly number[]): Path {
  const path: Path = [];
  const last = raw.length - RAW_STRIDE;
  let kept = 0;
  let earliest = 0;
  for (let at = 0; at <= last; at += RAW_STRIDE) {
    if (at > 0 && at < last && joins(raw, kept, at + RAW_STRIDE)) continue;
    const time = toTick(Math.max(earliest, read(raw, at)));
    path.push(time, toTick(read(raw, at + 1)), toTick(read(raw, at + 2)), toTick(read(raw, at + 3)));
    earliest = time + TICK;
    kept = at;
  }
  return path;
}
