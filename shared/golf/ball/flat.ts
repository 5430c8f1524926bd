import type { Ground, Slope, Tree, Turf } from "../../course/model.ts";

const LEVEL: Slope = { x: 0, z: 0 };
const NO_TREES: readonly Tree[] = [];

/** An endless, level field of one turf. */
export function flatGround(surface: Turf): Ground {
  return {
    heightAt: () => 0,
    slopeAt: () => LEVEL,
    surfaceAt: () => surface,
    waterLevelAt: () => undefined,
    inBounds: () => true,
    treesNear: () => NO_TREES,
  };
}
