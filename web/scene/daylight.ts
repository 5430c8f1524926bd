import type { Point3 } from "../../shared/geometry.ts";

/** A unit vector to the sun: mid-afternoon, in the south-west, low enough to model the ground. */
export const SUN: Point3 = { x: -0.64, y: 0.6, z: 0.48 };

export const SKY_COLOURS = { zenith: "#2f86e0", middle: "#79bff5", haze: "#d3ebf5", sun: "#fff3d6" } as const;

/** Metres over which haze takes about two thirds of a colour. */
export const HAZE_DISTANCE = 2300;

/** Metres from the middle of a hole to the edge of its world. */
export const HORIZON = 4096;
