import type { Ground } from "../../shared/course/model.ts";
import { lerp, type Point, type Point3 } from "../../shared/geometry.ts";

/** A point on the ground, or on the water above it. */
export function drape(ground: Ground, { x, z }: Point): Point3 {
  return { x, y: Math.max(ground.heightAt(x, z), ground.waterLevelAt(x, z) ?? -Infinity), z };
}

/** Part of the way between two places on the ground, with no height. */
export function lerpPlace(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share) };
}

export function lerpPoint(from: Point3, to: Point3, share: number): Point3 {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), z: lerp(from.z, to.z, share) };
}

/** The shorter turn from one bearing to another, in degrees clockwise. Either may be past a full turn. */
export function turnBetween(from: number, to: number): number {
  return ((((to - from) % 360) + 540) % 360) - 180;
}
