import type { HoleSketch } from "./drawing.ts";

// biome-ignore format: a row of numbers is one shape, and a line is one kind of shape
export const OUTWARD_NINE: HoleSketch[] = [
  {
    // A wide fairway beside the beach, and a green that is open at the front.
    name: "First Light", par: 4, strokeIndex: 17,
    from: [20, -52, 94], tees: [[18, 1], [42, -2]], corners: [[215, -4]],
    putting: [302, 6, 34, 27, 10], green: { tilt: 0.017, raise: 0.6 },
    fairways: [[[92, 0, 28], [125, -3, 42], [165, -2, 46], [205, -6, 56], [245, -4, 48], [272, 2, 32], [292, 5, 28]]],
    bunkers: [[166, 29, 22, 9, -4], [262, -29, 19, 10, 25], [300, -16, 17, 8, 5], [325, 14, 15, 7, -65]],
    woods: [[["pine", "pine", "oak"], 12, 130, -60, 170, 36], [["bush"], 10, 60, 22, 70, 14], [["pine", "bush"], 11, 275, -58, 80, 30]],
    trees: [["palm", 10, 18, 22], ["palm", 8, 25, 27], ["palm", 11, 108, 33], ["palm", 9, 116, 36], ["palm", 11, 338, 12], ["palm", 9, 341, 3], ["palm", 12, 335, 21]],
  },
  {
    // One carry over the inlet to a big green, with room to miss short and left.
    name: "The Cove", par: 3, strokeIndex: 13,
    from: [356, -66, 96], tees: [[16, 8], [28, -9]],
    putting: [146, 0, 35, 31, 80], green: { fall: 165, tilt: 0.017, raise: 0 },
    fairways: [[[132, -34, 20], [130, -18, 24], [134, -4, 24]]],
    bunkers: [[146, 26, 19, 8, 0], [167, -17, 17, 8, 50]],
    woods: [[["pine", "pine", "bush"], 10, 175, -48, 70, 36, 40], [["bush"], 9, 20, -28, 50, 18]],
    trees: [["palm", 11, 177, 6], ["palm", 9, 182, -3], ["palm", 12, 171, 15], ["palm", 9, 38, 20], ["palm", 11, 32, 26]],
  },
  {
    // A dogleg left round the pines. The nearer the corner bunkers, the shorter the second shot.
    name: "Pine Elbow", par: 4, strokeIndex: 9,
    from: [548, -28, 90], tees: [[18, -1], [44, 2]], corners: [[228, 0]],
    putting: [330, -78, 33, 25, -37], green: { fall: 150 },
    fairways: [[[98, 0, 26], [135, 2, 40], [180, 4, 42], [226, 1, 54], [262, -21, 46], [292, -50, 34], [320, -71, 26]]],
    bunkers: [[206, -29, 20, 10, -12], [228, -39, 14, 9, -40], [282, 4, 22, 10, -40], [337, -56, 19, 8, -40], [310, -89, 14, 8, -25]],
    woods: [[["pine"], 9, 190, -72, 160, 66, -14], [["pine", "oak"], 11, 362, -72, 70, 28, -70], [["bush"], 11, 120, 32, 130, 14]],
    trees: [["palm", 10, 236, 36], ["palm", 12, 246, 37], ["palm", 8, 253, 32]],
  },
  {
    // A long sweep inland. Cross bunkers ask whether to lay up or go for the green.
    name: "Long Drift", par: 5, strokeIndex: 5,
    from: [912, -152, 340], tees: [[22, 1], [56, -2]], corners: [[240, 0], [385, -62]],
    putting: [452, -120, 32, 23, -42], green: { fall: 205, tilt: 0.02, raise: 0.9 },
    fairways: [
      [[112, 0, 26], [155, -3, 38], [200, 2, 40], [245, 0, 48], [285, -14, 38], [308, -25, 28]],
      [[356, -47, 30], [385, -61, 44], [415, -87, 34], [443, -112, 24]],
    ],
    bunkers: [[232, 30, 24, 10], [262, -34, 18, 10, -20], [329, -46, 18, 9, 60], [335, -22, 20, 10, 80], [427, -122, 16, 8, -45], [457, -98, 18, 8, -45]],
    woods: [[["oak", "pine"], 13, 190, 62, 240, 40], [["pine"], 11, 400, -10, 150, 40, -35], [["bush", "bush", "pine"], 14, 250, -70, 170, 40, -15]],
  },
  {
    // Back towards the sea, with a lagoon all along the right of the drive.
    name: "Heron's Lagoon", par: 4, strokeIndex: 3,
    from: [596, -492, 170], tees: [[20, 0], [50, -3]], corners: [[228, -4]],
    putting: [346, 28, 31, 24, 20], green: { fall: 130, tilt: 0.02 },
    fairways: [[[108, -2, 26], [150, -6, 38], [195, -8, 40], [235, -8, 44], [275, 2, 36], [308, 14, 28], [336, 25, 24]]],
    ponds: [[[150, 44, 20], [180, 38, 26], [214, 50, 44], [246, 44, 30], [278, 48, 34]]],
    bunkers: [[250, -34, 22, 10, 10], [344, 6, 19, 8, 18], [366, 42, 13, 8, -50]],
    woods: [[["oak", "oak", "bush"], 14, 150, -58, 190, 40], [["oak", "bush"], 11, 215, 86, 130, 24], [["pine"], 11, 60, 42, 90, 30]],
  },
  {
    // A mid iron to a green in two tiers, ringed with sand: the wrong tier is a hard two-putt.
    name: "The Terrace", par: 3, strokeIndex: 15,
    from: [592, -122, 292], tees: [[16, 1], [38, -2]],
    putting: [164, 0, 38, 26], green: { tier: 0.32, tilt: 0.014, raise: 0.8 },
    fairways: [[[118, 2, 18], [136, 0, 26], [152, 0, 22]]],
    bunkers: [[146, -20, 16, 9, -25], [152, 21, 14, 8, 20], [173, 21, 15, 8, -10], [192, -6, 18, 7, 80]],
    woods: [[["bush"], 11, 80, 30, 90, 22], [["bush", "pine"], 12, 215, -10, 26, 80], [["bush"], 11, 90, -30, 80, 18]],
  },
  {
    // The longest par 4, down a valley of dunes and left to a raised green.
    name: "Marram Valley", par: 4, strokeIndex: 1,
    from: [424, -240, 345], tees: [[24, 1], [58, -1]], corners: [[240, 0]],
    putting: [378, -70, 34, 23, -27], green: { fall: 190, tilt: 0.021, raise: 1.3 },
    fairways: [[[125, 0, 24], [165, 3, 36], [205, -1, 34], [245, -1, 44], [288, -21, 36], [330, -47, 30], [366, -64, 22]]],
    bunkers: [[218, -25, 13, 9], [276, 14, 15, 9, -25], [346, -32, 12, 8, -25], [364, -85, 15, 8, -25]],
    woods: [[["bush"], 15, 190, 48, 230, 36], [["bush"], 14, 230, -58, 170, 36, -15], [["pine"], 10, 415, -60, 70, 30, 60]],
  },
  {
    // Reachable in two for whoever will carry the pool; the safe way round is to the left.
    name: "Smuggler's Pool", par: 5, strokeIndex: 7,
    from: [216, -580, 240], tees: [[22, -1], [54, 2]], corners: [[242, 0], [372, -42]],
    putting: [456, -22, 28, 30, 14], green: { fall: 160, tilt: 0.019 },
    fairways: [[[112, 0, 26], [155, 4, 40], [200, 0, 38], [245, -2, 50], [295, -18, 36], [340, -36, 38], [378, -47, 42], [418, -44, 30], [446, -29, 24]]],
    ponds: [[[366, 8, 20], [392, 0, 34], [420, 0, 30]]],
    bunkers: [[214, -27, 22, 10, -5], [274, 20, 20, 10, -18], [462, -45, 17, 8, 20], [478, -12, 15, 8, -60]],
    woods: [[["pine", "pine", "oak"], 12, 200, 62, 300, 40], [["oak"], 15, 150, -56, 140, 34], [["oak", "bush"], 13, 400, 44, 90, 24]],
    trees: [["oak", 14, 335, 12]],
  },
  {
    // Downhill from the high dune, then left round a great bunker to a green by the beach.
    name: "Homeward", par: 4, strokeIndex: 11,
    from: [-228, -322, 160], tees: [[20, 1], [46, -2]], corners: [[228, 0]],
    putting: [322, -80, 35, 27, -40], green: { fall: 200, tilt: 0.016, raise: 0.7 },
    fairways: [[[104, 0, 26], [145, 3, 42], [190, 4, 42], [230, 0, 52], [262, -24, 42], [288, -52, 32], [312, -72, 26]]],
    bunkers: [[216, -36, 38, 15, -25], [272, 12, 18, 9, -45], [299, -90, 16, 8, -35], [332, -60, 18, 8, -45]],
    woods: [[["pine", "oak"], 12, 140, 60, 200, 36], [["pine", "bush"], 13, 170, -62, 110, 34, -10]],
    trees: [["palm", 11, 352, -92], ["palm", 9, 346, -103], ["palm", 12, 355, -80], ["palm", 10, 300, -6], ["palm", 8, 308, -13]],
  },
];
