import type { Tree, TreeKind } from "./model.ts";

/** A trunk is an upright cylinder, and a crown an ellipsoid. Heights are from the ground at the trunk. */
export interface TreeShape {
  trunkRadius: number;
  crownCentre: number;
  crownRadius: number;
  crownHalfHeight: number;
}

/** Each measure as a share of the tree's height. */
const PROPORTIONS: Record<TreeKind, TreeShape> = {
  pine: { trunkRadius: 0.02, crownCentre: 0.62, crownRadius: 0.21, crownHalfHeight: 0.38 },
  oak: { trunkRadius: 0.03, crownCentre: 0.66, crownRadius: 0.4, crownHalfHeight: 0.34 },
  birch: { trunkRadius: 0.015, crownCentre: 0.66, crownRadius: 0.23, crownHalfHeight: 0.34 },
  palm: { trunkRadius: 0.018, crownCentre: 0.87, crownRadius: 0.28, crownHalfHeight: 0.13 },
  bush: { trunkRadius: 0.02, crownCentre: 0.45, crownRadius: 0.7, crownHalfHeight: 0.55 },
};

/** The shape that is drawn, and that a ball hits. */
export function treeShape({ kind, height }: Tree): TreeShape {
  const shares = PROPORTIONS[kind];
  return {
    trunkRadius: shares.trunkRadius * height,
    crownCentre: shares.crownCentre * height,
    crownRadius: shares.crownRadius * height,
    crownHalfHeight: shares.crownHalfHeight * height,
  };
}
