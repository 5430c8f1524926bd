import type { Slope } from "../../shared/course/model.ts";
import type { Point3 } from "../../shared/geometry.ts";

/** A unit vector to the sun: mid-afternoon, in the south-west, low enough to model the ground. */
export const SUN: Point3 = { x: -0.64, y: 0.6, z: 0.48 };

/** How squarely ground faces the sun. Gentle slopes are lit as if steeper, or a golfer could not see them. */
export function sunshineOn({ x, z }: Slope): number {
  const steepness = Math.hypot(x, z);
  const relief = 1 + 1.4 / (1 + steepness * 6);
  return (SUN.y - relief * (x * SUN.x + z * SUN.z)) / Math.hypot(1, steepness * relief);
}

export const SKY_COLOURS = { zenith: "#2f86e0", middle: "#79bff5", haze: "#d3ebf5", sun: "#fff3d6" } as const;

/** Metres over which haze takes about two thirds of a colour. */
export const HAZE_DISTANCE = 2300;

/** Metres from the middle of a hole to the edge of its world. */
export const HORIZON = 4096;
