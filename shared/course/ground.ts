import { clamp } from "../geometry.ts";
import { indexByCell } from "./cells.ts";
import { readHeights } from "./heights.ts";
import type { Area, Ground, Hole } from "./model.ts";
import { boundsOf, insideTest, ringBounds } from "./rings.ts";
import { treeShape } from "./trees.ts";

/** Metres. Areas are cut off at the bounds, so beyond them the surface is read this far inside. */
const EDGE_INSET = 0.05;
/** Metres round a crown within which its tree is still near: room for the ball itself. */
const TREE_MARGIN = 0.5;

/** The sampler of a hole. Beyond the bounds, heights and surfaces carry on from the nearest edge. */
export function createGround(
  hole: Pick<Hole, "bounds" | "boundary" | "areas" | "trees" | "heights">,
): Ground {
  const { bounds } = hole;
  const topFirst = hole.areas.map((area) => ({ area, contains: insideTest(area.rings) })).reverse();
  const areasAt = indexByCell(bounds, topFirst, ({ area }) => ringBounds(area.rings));

  function areaAt(anyX: number, anyZ: number): Area | undefined {
    const x = clamp(anyX, bounds.minX + EDGE_INSET, bounds.maxX - EDGE_INSET);
    const z = clamp(anyZ, bounds.minZ + EDGE_INSET, bounds.maxZ - EDGE_INSET);
    for (const { area, contains } of areasAt(x, z)) if (contains(x, z)) return area;
    return undefined;
  }

  return {
    ...readHeights(hole.heights),
    surfaceAt: (x, z) => areaAt(x, z)?.surface ?? "rough",
    waterLevelAt: (x, z) => {
      const area = areaAt(x, z);
      return area?.surface === "water" ? area.level : undefined;
    },
    inBounds: insideTest([hole.boundary]),
    treesNear: indexByCell(bounds, hole.trees, (tree) =>
      boundsOf([tree], treeShape(tree).crownRadius + TREE_MARGIN),
    ),
  };
}
