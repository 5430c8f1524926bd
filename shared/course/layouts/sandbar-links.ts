import { advance, bearing } from "../../geometry.ts";
import type { Layout } from "../layout.ts";
import { toRing } from "../rings.ts";
import { bowl, curve, drawHole, points } from "./drawing.ts";
import { INWARD_NINE } from "./sandbar-links-in.ts";
import { OUTWARD_NINE } from "./sandbar-links-out.ts";

// The sea lies to the south. The front nine runs east along it, turns inland, and comes home from the north-west.
// The back nine goes west through the dunes, out on to the headland, and home along the beach.

// biome-ignore format: one stretch of coast a line
const WEST_WATERLINE = points([
  [-2000, -150], [-1520, -160], [-1400, -130], [-1335, -50], [-1300, 50], [-1268, 150], [-1200, 186], [-1135, 176],
  [-1112, 140], [-1108, 104], [-1088, 88], [-1066, 104], [-1058, 142], [-1020, 160], [-980, 132], [-972, 80],
  [-930, 42], [-860, 28], [-785, 36], [-725, 68], [-665, 68], [-628, 36], [-616, -8], [-582, -28], [-545, -12],
  [-495, 2], [-400, 6], [-310, 16],
]);
const WEST_BEACH_WIDTH = 13;
const WEST_BACK_OF_BEACH = WEST_WATERLINE.map((point, index, coast) =>
  advance(point, bearing(coast[index - 1] ?? point, coast[index + 1] ?? point) - 90, WEST_BEACH_WIDTH),
);

// biome-ignore format: one stretch of coast a line
const WATERLINE = points([
  [-220, 8], [-120, 18], [-40, 12], [30, 0], [110, 8], [190, 14], [260, 10], [330, 20],
  [385, 12], [410, -18], [406, -55], [416, -92], [440, -104], [460, -84], [456, -48], [466, -10],
  [500, 12], [560, 20], [640, 32], [720, 30], [800, 36], [870, 10], [930, -30], [1010, -50], [1400, -60],
]);
// biome-ignore format: one stretch of coast a line
const BACK_OF_BEACH = points([
  [-220, -14], [-120, -2], [-40, -10], [30, -20], [110, -10], [150, -2], [200, -5], [260, -12], [325, 4],
  [375, -4], [400, -26], [399, -58], [407, -100], [442, -118], [468, -90], [465, -50], [476, -20],
  [505, -2], [560, 4], [640, 16], [720, 12], [800, 20], [860, -8], [920, -50], [1010, -72], [1400, -80],
]);
const OFFSHORE = points([
  [1500, 600],
  [-2100, 600],
]);
// biome-ignore format: a fence
const BOUNDARY = points([
  [-1400, 260], [-1400, -330], [-1150, -490], [-600, -480], [-320, -400],
  [-70, -570], [180, -690], [420, -680], [700, -600], [890, -480], [1000, -230], [1000, 260],
]);

const drawn = [...OUTWARD_NINE, ...INWARD_NINE].map(drawHole);

export const SANDBAR_LINKS: Layout = {
  id: "sandbar-links",
  name: "Sandbar Links",
  description: "Two loops of beach, dunes and pines, over the cove and out to the headland.",
  holes: drawn.map(({ hole }) => hole),
  outlines: [
    { kind: "beach", rings: [curve([...WEST_BACK_OF_BEACH, ...BACK_OF_BEACH, ...OFFSHORE])] },
    { kind: "sea", rings: [curve([...WEST_WATERLINE, ...WATERLINE, ...OFFSHORE])] },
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
      { x: -284, z: -152, radius: 70, height: 4 },
      { x: -588, z: -374, radius: 110, height: 5 },
      { x: -1110, z: -392, radius: 80, height: 4 },
      { x: -1292, z: -256, radius: 110, height: 6 },
      { x: -1150, z: 124, radius: 40, height: 1.5 },
      { x: -1058, z: 36, radius: 70, height: 4 },
      { x: -920, z: -278, radius: 80, height: 4.5 },
      { x: -494, z: -148, radius: 90, height: 6 },
      { x: -692, z: 22, radius: 60, height: 3 },
      ...bowl({ x: -1199, z: 94 }, 165, 31),
      // The walls of Marram Valley.
      { x: 432, z: -410, radius: 42, height: 5 },
      { x: 416, z: -480, radius: 40, height: 6 },
      { x: 335, z: -385, radius: 42, height: 5.5 },
      { x: 310, z: -460, radius: 36, height: 4.5 },
    ],
  },
};
