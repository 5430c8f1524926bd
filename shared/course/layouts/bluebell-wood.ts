import type { Layout, Wood } from "../layout.ts";
import type { TreeKind } from "../model.ts";
import { toRing } from "../rings.ts";
import { WOODLAND_NINE } from "./bluebell-wood-holes.ts";
import { bowl, drawHole, points, stream } from "./drawing.ts";

// A brook runs east through the middle and swells into the mill pond. The nine crosses it, climbs the ridge to
// the north, and drops back over the pond.

// biome-ignore format: x, z and width
const BROOK = stream([
  [-262, -8, 6], [-228, 12, 6], [-190, 8, 7], [-152, -4, 8], [-112, 8, 7], [-70, -6, 7], [-30, 8, 7], [10, -4, 7],
  [40, 0, 16], [72, 2, 42], [108, -2, 40], [138, 2, 12], [172, 12, 7], [212, -4, 7], [262, 8, 6],
]);

/** Trees from one side of the course to the other. The holes are cut out of them as they are planted. */
function belt(north: number, south: number, kinds: TreeKind[]): Wood {
  // biome-ignore format: four corners
  const corners = points([[-270, north], [280, north], [280, south], [-270, south]]);
  return { kinds, spacing: 10.5, rings: [toRing(corners)] };
}

const drawn = WOODLAND_NINE.map(drawHole);

export const BLUEBELL_WOOD: Layout = {
  id: "bluebell-wood",
  name: "Bluebell Wood",
  description: "Nine short holes through tall trees, over the brook and the mill pond.",
  holes: drawn.map(({ hole }) => hole),
  outlines: [{ kind: "pond", rings: [BROOK] }, ...drawn.flatMap(({ outlines }) => outlines)],
  trees: drawn.flatMap(({ trees }) => trees),
  woods: [
    belt(-320, -110, ["pine", "pine", "pine", "birch"]),
    belt(-110, 60, ["birch", "birch", "oak", "pine", "bush"]),
    belt(60, 290, ["oak", "oak", "birch", "pine"]),
  ],
  terrain: {
    seed: 412,
    dunes: 1.6,
    landforms: [
      // The ridge.
      { x: -100, z: -222, radius: 150, height: 13 },
      { x: 50, z: -250, radius: 70, height: 7 },
      { x: 196, z: -164, radius: 115, height: 9 },
      // High tees.
      { x: -52, z: 160, radius: 80, height: 4 },
      { x: -152, z: 80, radius: 70, height: 3 },
      { x: -180, z: -86, radius: 55, height: 4.6 },
      { x: -100, z: -208, radius: 34, height: 2.2 },
      { x: 42, z: -66, radius: 55, height: 2.5 },
      { x: 140, z: 70, radius: 60, height: 3 },
      { x: 68, z: 216, radius: 50, height: 2.5 },
      ...bowl({ x: 2, z: -216 }, 85, 28),
    ],
  },
};
