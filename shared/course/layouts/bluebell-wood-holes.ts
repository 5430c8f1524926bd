import type { HoleSketch } from "./drawing.ts";

// biome-ignore format: a row of numbers is one shape, and a line is one kind of shape
export const WOODLAND_NINE: HoleSketch[] = [
  {
    // A pitch down a glade to a green that is open at the front, so a ball may run on.
    name: "The Glade", par: 3, strokeIndex: 9,
    from: [-56, 154, 320], tees: [[13, 1], [26, -1]],
    putting: [88, 0, 28, 25], green: { tilt: 0.016, raise: 0.3 },
    fairways: [[[48, 0, 20], [64, 1, 32], [80, 0, 26]]],
    bunkers: [[90, 21, 16, 7]],
    trees: [["oak", 17, 58, -29], ["oak", 16, 116, 14]],
  },
  {
    // The brook runs across the front of a wide, shallow green, and there is sand behind.
    name: "Stepping Stones", par: 3, strokeIndex: 5,
    from: [-152, 74, 0], tees: [[14, 1], [30, -1]],
    putting: [99, 0, 32, 21, 85], green: { tilt: 0.02, raise: 0.2 },
    fairways: [],
    bunkers: [[118, 6, 17, 7, 85]],
  },
  {
    // Uphill to a green in two tiers. It takes one more club than it looks.
    name: "Badger's Stair", par: 3, strokeIndex: 3,
    from: [-186, -72, 25], tees: [[14, 1], [30, -1]],
    putting: [112, 0, 34, 23], green: { tier: 0.34, tilt: 0.014, raise: 0 },
    fairways: [[[70, 0, 18], [86, 0, 24], [100, 0, 20]]],
    bunkers: [[94, -18, 14, 8, -20], [112, 20, 15, 7]],
  },
  {
    // From the hilltop into a punchbowl, whose mown banks feed the green.
    name: "The Dell", par: 3, strokeIndex: 8,
    from: [-94, -208, 85], tees: [[13, 1], [26, -1]],
    putting: [96, 0, 24, 23], green: { tilt: 0.012, raise: -0.2 },
    fairways: [[[62, 0, 18], [80, 0, 36], [98, 0, 48], [102, 0, 44]]],
    bunkers: [],
  },
  {
    // The longest, down a nave of the tallest pines: only a straight shot stays out of them.
    name: "Cathedral", par: 3, strokeIndex: 1,
    from: [48, -244, 110], tees: [[18, 0], [38, 0]],
    putting: [152, 0, 34, 23], green: { tilt: 0.018, raise: 0.4 },
    fairways: [[[92, 0, 16], [116, 0, 22], [140, 0, 22]]],
    bunkers: [[148, -19, 17, 7], [156, 19, 17, 7]],
    trees: [
      ["pine", 24, 54, -17], ["pine", 26, 70, -18], ["pine", 25, 86, -17], ["pine", 27, 102, -18], ["pine", 25, 118, -19],
      ["pine", 25, 56, 17], ["pine", 24, 72, 17], ["pine", 27, 88, 18], ["pine", 25, 104, 18], ["pine", 26, 120, 19],
    ],
  },
  {
    // A drop from the ridge to a green with the pond behind it. Take less club.
    name: "Kingfisher", par: 3, strokeIndex: 6,
    from: [192, -146, 215], tees: [[13, 1], [26, -1]],
    putting: [124, 0, 28, 26], green: { fall: 100, tilt: 0.014, raise: 0.2 },
    fairways: [[[88, 0, 18], [102, 0, 26], [114, 0, 22]]],
    bunkers: [[108, -19, 14, 8, -25], [118, 22, 14, 7, 10]],
  },
  {
    // All carry over the pond to the flag, or a safe shot to the lawn on the right.
    name: "Mill Pond", par: 3, strokeIndex: 2,
    from: [44, -62, 158], tees: [[13, 2], [26, 5]],
    putting: [118, 0, 31, 29, 65], green: { fall: 110, tilt: 0.012, raise: 0.2 },
    fairways: [[[92, 36, 18], [102, 26, 24], [110, 12, 20]]],
    bunkers: [[141, -4, 18, 7, 70]],
  },
  {
    // A redan: the green slants away to the left behind its bunker, and a ball on the right runs down to the flag.
    name: "Fox's Redan", par: 3, strokeIndex: 4,
    from: [138, 72, 190], tees: [[15, 1], [32, 3]],
    putting: [132, 0, 35, 20, -42], green: { fall: 305, tilt: 0.022, raise: 0.8 },
    fairways: [[[92, 6, 16], [108, 12, 24], [126, 14, 20]]],
    bunkers: [[118, -13, 24, 9, -42], [149, 11, 13, 7, -45]],
  },
  {
    // The shortest, to a small table in a ring of sand.
    name: "Fairy Ring", par: 3, strokeIndex: 7,
    from: [66, 214, 295], tees: [[12, 1], [24, -1]],
    putting: [76, 0, 27, 21], green: { fall: 60, tilt: 0.012, raise: 0.5 },
    fairways: [],
    bunkers: [[56, 0, 15, 6, 90], [69, 17, 15, 6, 15], [69, -17, 15, 6, -15], [91, 13, 15, 6, -45], [91, -13, 15, 6, 45]],
  },
];
