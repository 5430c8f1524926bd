import { nearest } from "../../../shared/course/distance-field.ts";
import { createGround } from "../../../shared/course/ground.ts";
import { legsOf } from "../../../shared/course/line.ts";
import type { Hole, Tree, TreeKind } from "../../../shared/course/model.ts";
import { boundsCentre } from "../../../shared/course/rings.ts";
import { advance, lerp, type Point3 } from "../../../shared/geometry.ts";
import { seededRandom } from "../../../shared/random.ts";
import type { Detail } from "../detail.ts";
import { type Country, createCountry, metresBeyond } from "./country.ts";
import { paintSurfaces, type SurfaceMaps } from "./surface-maps.ts";
import { meshTerrain, type TerrainMesh } from "./terrain-mesh.ts";

const TREES_PER_GROVE = 14;
/** A distant tree casts no shadow, so it would seem to float unless its crown nearly met the ground. */
const SUNK_SHARE = 0.24;
/** Metres above the sea below which nothing grows. */
const TREE_LINE = 2;
/** Places round the hole where a boat lies, if there are this many metres of water. */
const MOORINGS = 14;
const KEEL_DEPTH = 4;

export interface PlantedTree extends Tree {
  y: number;
}

/** The slow part of drawing a hole, as plain data that a worker can hand over. */
export interface Landscape {
  terrain: TerrainMesh;
  surfaces: SurfaceMaps;
  fineTrees: PlantedTree[];
  plainTrees: PlantedTree[];
  boats: Point3[];
}

export interface LandscapeOrder {
  hole: Hole;
  detail: Detail;
}

function plantGroves(hole: Hole, country: Country, count: number): PlantedTree[] {
  const random = seededRandom(hole.number);
  const centre = boundsCentre(hole.bounds);
  const trees: PlantedTree[] = [];
  for (let attempt = 0; attempt < count && trees.length < count; attempt++) {
    const grove = advance(centre, random() * 360, lerp(120, 950, random() ** 1.5));
    const kind: TreeKind = random() < 0.45 ? "pine" : "oak";
    for (let index = 0; index < TREES_PER_GROVE; index++) {
      const { x, z } = advance(grove, random() * 360, 34 * Math.sqrt(random()));
      const { height, depth } = country(x, z);
      if (metresBeyond(hole.bounds, x, z) < 15 || depth > -TREE_LINE) continue;
      const size = lerp(11, 20, random());
      trees.push({ kind, x, y: height - size * SUNK_SHARE, z, height: size });
    }
  }
  return trees;
}

function moorBoats(hole: Hole, country: Country): Point3[] {
  const random = seededRandom(hole.number);
  return Array.from({ length: MOORINGS }, (_, index) =>
    advance(boundsCentre(hole.bounds), ((index + random()) * 360) / MOORINGS, lerp(450, 1100, random())),
  ).flatMap(({ x, z }) => {
    const { height, depth } = country(x, z);
    return depth > KEEL_DEPTH && metresBeyond(hole.bounds, x, z) > 0 ? [{ x, y: height, z }] : [];
  });
}

export function buildLandscape({ hole, detail }: LandscapeOrder): Landscape {
  const ground = createGround(hole);
  const country = createCountry(hole.bounds, ground);
  const legs = legsOf(hole.route);
  const trees = [
    ...hole.trees.map((tree) => ({ ...tree, y: ground.heightAt(tree.x, tree.z) })),
    ...plantGroves(hole, country, detail.distantTrees),
  ].sort((one, other) => nearest(legs, one.x, one.z) - nearest(legs, other.x, other.z));
  return {
    terrain: meshTerrain(hole, ground, country, detail.tolerance),
    surfaces: paintSurfaces(hole),
    fineTrees: trees.slice(0, detail.fineTrees),
    plainTrees: trees.slice(detail.fineTrees),
    boats: moorBoats(hole, country),
  };
}
