import { lerp } from "./numbers.ts";

/** A place on the ground, in metres: x runs east and z south, so y is up in a right-handed frame. */
export interface Point {
  x: number;
  z: number;
}

export interface Point3 extends Point {
  y: number;
}

export const RADIANS_PER_DEGREE = Math.PI / 180;

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.z - from.z);
}

/** The point that lies `share` of the way from one to another. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share) };
}

/** Compass degrees, from 0 up to 360: north (−z) is 0 and east (+x) is 90. Every aim is a bearing. */
export function bearing(from: Point, to: Point): number {
  return (Math.atan2(to.x - from.x, from.z - to.z) / RADIANS_PER_DEGREE + 360) % 360;
}

/** The point that lies `metres` away along a bearing. */
export function advance(from: Point, degrees: number, metres: number): Point {
  const angle = degrees * RADIANS_PER_DEGREE;
  return { x: from.x + Math.sin(angle) * metres, z: from.z - Math.cos(angle) * metres };
}

/** The shorter turn from one bearing to another, in degrees clockwise. Either may be past a full turn. */
export function turnBetween(from: number, to: number): number {
  return ((((to - from) % 360) + 540) % 360) - 180;
}
