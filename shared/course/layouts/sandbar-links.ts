import type { Layout } from "../layout.ts";
import { toRing } from "../rings.ts";
import { curve, drawHole, points } from "./drawing.ts";
import { OUTWARD_NINE } from "./sandbar-links-holes.ts";

// The sea lies to the south. The nine runs east along it, turns inland, and comes home from the north-west,
// which leaves the coast to the west of the first tee free.

// biome-ignore format: one stretch of coast a line
const WATERLINE = points([
  [-1200, 10], [-400, 25], [-220, 8], [-120, 18], [-40, 12], [30, 0], [110, 8], [190, 14], [260, 10], [330, 20],
  [385, 12], [410, -18], [406, -55], [416, -92], [440, -104], [460, -84], [456, -48], [466, -10],
  [500, 12], [560, 20], [640, 32], [720, 30], [800, 36], [870, 10], [930, -30], [1010, -50], [1400, -60],
]);
// biome-ignore format: one stretch of coast a line
const BACK_OF_BEACH = points([
  [-1200, -10], [-400, 0], [-220, -14], [-120, -2], [-40, -10], [30, -20], [110, -10], [150, -2], [200, -5], [260, -12], [325, 4],
  [375, -4], [400, -26], [399, -58], [407, -100], [442, -118], [468, -90], [465, -50], [476, -20],
  [505, -2], [560, 4], [640, 16], [720, 12], [800, 20], [860, -8], [920, -50], [1010, -72], [1400, -80],
]);
const OFFSHORE = points([
  [1500, 600],
  [-1300, 600],
]);
// biome-ignore format: a fence
const BOUNDARY = points([
  [-320, 200], [-320, -400], [-70, -570], [180, -690], [420, -680], [700, -600], [890, -480], [1000, -230], [1000, 200],
]);

const drawn = OUTWARD_NINE.map(drawHole);

export const SANDBAR_LINKS: Layout = {
  id: "sandbar-links",
  name: "Sandbar Links",
  description: "Out along the beach, over the cove, and home through the pines and dunes.",
  holes: drawn.map(({ hole }) => hole),
  outlines: [
    { kind: "beach", rings: [curve([...BACK_OF_BEACH, ...OFFSHORE])] },
    { kind: "sea", rings: [curve([...WATERLINE, ...OFFSHORE])] },
    ...drawn.flatMap(({ outlines }) => outlines),
  ],
  trees: drawn.flatMap(({ trees }) => trees),
  woods: drawn.flatMap(({ woods }) => woods),
  boundary: toRing(BOUNDARY),
  terrain: {
    seed: 1907,
    dunes: 5.5,
    landforms: [
      // High tees, from which the whole hole is in view.
      { x: 16, z: -58, radius: 85, height: 4 },
      { x: 356, z: -68, radius: 60, height: 1.4 },
      { x: 546, z: -36, radius: 70, height: 3.2 },
      { x: 914, z: -148, radius: 110, height: 5 },
      { x: 594, z: -500, radius: 130, height: 5.5 },
      { x: 596, z: -122, radius: 60, height: 3 },
      { x: 426, z: -236, radius: 80, height: 4 },
      { x: 220, z: -584, radius: 120, height: 5.5 },
      { x: -232, z: -330, radius: 140, height: 8 },
      // The walls of Marram Valley.
      { x: 432, z: -410, radius: 42, height: 5 },
      { x: 416, z: -480, radius: 40, height: 6 },
      { x: 335, z: -385, radius: 42, height: 5.5 },
      { x: 310, z: -460, radius: 36, height: 4.5 },
    ],
  },
};
