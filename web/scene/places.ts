import type { Ground } from "../../shared/course/model.ts";
import type { Point, Point3 } from "../../shared/geometry.ts";
import { lerp } from "../../shared/numbers.ts";

/** A point on the ground, or on the water above it. */
export function drape(ground: Ground, { x, z }: Point): Point3 {
  return { x, y: Math.max(ground.heightAt(x, z), ground.waterLevelAt(x, z) ?? -Infinity), z };
}

export function lerpPoint(from: Point3, to: Point3, share: number): Point3 {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), z: lerp(from.z, to.z, share) };
}
