import type { Ground, Tree } from "../../shared/course/model.ts";
import { treeShape } from "../../shared/course/trees.ts";
import { distance, type Point3 } from "../../shared/geometry.ts";
import { drape, lerpPoint } from "./places.ts";

/** Metres that the camera keeps from turf and from leaves. */
const HEADROOM = 0.6;
const SIGHT_SAMPLES = 10;

/** The height of a tree's top above a point that is inside its crown or trunk, or undefined. */
function wayOut(ground: Ground, tree: Tree, point: Point3): number | undefined {
  const { trunkRadius, crownCentre, crownRadius, crownHalfHeight } = treeShape(tree);
  const away = distance(tree, point);
  const outward = away / (crownRadius + HEADROOM);
  if (outward >= 1) return undefined;
  const centre = ground.heightAt(tree.x, tree.z) + crownCentre;
  const half = (crownHalfHeight + HEADROOM) * Math.sqrt(1 - outward * outward);
  const inside = point.y < centre + half && (point.y > centre - half || away < trunkRadius + HEADROOM);
  return inside ? centre + half : undefined;
}

/** Lifts a camera out of the ground and out of any tree. */
export function keepClear(ground: Ground, point: Point3): Point3 {
  const clear = { ...point, y: Math.max(point.y, drape(ground, point).y + HEADROOM) };
  const trees = ground.treesNear(point.x, point.z);
  // Leaving one crown may enter another, but no crown is entered twice.
  for (let pass = 0; pass < trees.length; pass++) {
    const before = clear.y;
    for (const tree of trees) clear.y = wayOut(ground, tree, clear) ?? clear.y;
    if (clear.y === before) break;
  }
  return clear;
}

/** Whether a tree or a bank hides the ball from the camera. */
export function isBlocked(ground: Ground, camera: Point3, ball: Point3): boolean {
  for (let sample = 0; sample < SIGHT_SAMPLES - 1; sample++) {
    const point = lerpPoint(camera, ball, sample / SIGHT_SAMPLES);
    if (point.y < ground.heightAt(point.x, point.z)) return true;
    if (ground.treesNear(point.x, point.z).some((tree) => wayOut(ground, tree, point) !== undefined))
      return true;
  }
  return false;
}
