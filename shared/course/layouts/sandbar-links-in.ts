import type { HoleSketch } from "./drawing.ts";

// biome-ignore format: a row of numbers is one shape, and a line is one kind of shape
export const INWARD_NINE: HoleSketch[] = [
  {
    // Twin bunkers stare from the front of the green, so the second shot must fly all the way.
    name: "Spectacles", par: 4, strokeIndex: 12,
    from: [-280, -152, 300], tees: [[20, 1], [46, -2]], corners: [[222, 4]],
    putting: [332, -8, 30, 32, -6], green: { tilt: 0.019, raise: 0.9 },
    fairways: [[[102, 0, 26], [140, -2, 42], [185, 3, 46], [228, 4, 52], [262, 0, 44], [282, -2, 34]]],
    bunkers: [[196, -29, 20, 9, 8], [246, 35, 18, 9, -12], [305, -17, 13, 12], [307, 5, 13, 12]],
    woods: [[["pine", "pine", "oak"], 12, 170, 62, 240, 36], [["bush"], 12, 110, -40, 130, 20], [["pine", "bush"], 11, 372, -22, 26, 56]],
  },
  {
    // Sand splits the fairway for the second shot. The narrow left arm is the short way, and the wide right the safe.
    name: "Two Ways", par: 5, strokeIndex: 8,
    from: [-592, -372, 275], tees: [[24, 1], [56, -2]], corners: [[240, 4], [380, 12]],
    putting: [468, -28, 34, 25, -24], green: { fall: 150, tilt: 0.018, raise: 0.6 },
    fairways: [
      [[112, 0, 26], [155, -3, 40], [200, 2, 42], [245, 4, 52], [295, 12, 40], [340, 18, 38], [385, 14, 42], [425, -4, 32], [458, -23, 24]],
      [[268, -6, 24], [305, -28, 20], [350, -42, 22], [400, -44, 24], [452, -30, 20]],
    ],
    bunkers: [[222, -28, 20, 9], [334, -15, 20, 11, -10], [362, -17, 20, 13], [392, -19, 17, 10], [474, -6, 17, 8, -25], [462, -51, 15, 8, -20]],
    woods: [[["pine"], 11, 220, 62, 300, 34], [["bush", "bush", "pine"], 14, 150, -50, 170, 28], [["pine", "oak"], 12, 450, 42, 90, 28, -25]],
  },
  {
    // The green runs away to the left behind a deep bunker: land on the right shoulder, and let the slope do the rest.
    name: "Redan", par: 3, strokeIndex: 10,
    from: [-1112, -388, 235], tees: [[18, 1], [42, 4]],
    putting: [172, 0, 40, 22, -42], green: { fall: 305, tilt: 0.022, raise: 1.1 },
    fairways: [[[122, 10, 18], [142, 15, 26], [164, 16, 24]]],
    bunkers: [[157, -14, 28, 10, -42], [190, 13, 15, 7, -45], [112, -10, 16, 8, 60]],
    woods: [[["bush"], 11, 80, -34, 110, 22], [["pine", "bush"], 12, 110, 52, 150, 28]],
  },
  {
    // Out along the headland to a green in a hollow, whose mown banks gather a shot that is nearly right.
    name: "Punchbowl", par: 4, strokeIndex: 6,
    from: [-1292, -252, 165], tees: [[22, -1], [52, 2]], corners: [[230, -8]],
    putting: [358, 0, 29, 27], green: { tilt: 0.012, raise: -0.2 },
    fairways: [[[112, 0, 26], [150, -4, 40], [195, -8, 42], [236, -8, 48], [280, -4, 34], [318, 0, 28], [344, 0, 50], [364, 0, 50]]],
    bunkers: [[208, 21, 24, 10], [258, -36, 18, 9, 10], [308, 24, 14, 8, -15]],
    woods: [[["bush"], 13, 190, -54, 220, 26], [["bush"], 12, 90, 36, 110, 18]],
    trees: [["palm", 11, 250, 40], ["palm", 9, 259, 43], ["palm", 12, 396, 12], ["palm", 9, 398, 2]],
  },
  {
    // A wedge over the tide to a small green at the end of the bar, with nothing to break the wind.
    name: "The Sandbar", par: 3, strokeIndex: 18,
    from: [-1150, 128, 98], tees: [[8, -12], [16, -25]],
    putting: [122, -30, 29, 24, -20], green: { fall: 70, tilt: 0.012, raise: 0.2 },
    fairways: [[[108, -64, 18], [114, -50, 30], [120, -34, 28], [121, -16, 20]]],
    bunkers: [[138, -13, 14, 7, -45], [143, -47, 12, 7, 50]],
    trees: [["palm", 11, 153, -34], ["palm", 9, 155, -44], ["palm", 10, -12, 16]],
  },
  {
    // A burn winds across the front of the green. The bolder the drive, the shorter the pitch over it.
    name: "The Burn", par: 4, strokeIndex: 4,
    from: [-1058, 36, 12], tees: [[20, 1], [48, -2]], corners: [[222, -4]],
    putting: [328, 14, 28, 32, 10], green: { tilt: 0.018, raise: 0.3 },
    fairways: [[[104, 0, 26], [145, 2, 40], [190, -3, 44], [232, -4, 48], [268, 2, 36]]],
    ponds: [[[322, -52, 8], [304, -32, 7], [296, -8, 8], [300, 14, 8], [290, 36, 7], [264, 44, 9], [236, 42, 16]]],
    bunkers: [[212, -32, 20, 9], [351, 10, 18, 7, 85]],
    woods: [[["oak", "bush"], 13, 170, -60, 200, 32], [["bush", "oak"], 13, 130, 48, 130, 26]],
  },
  {
    // The longest par 4: bunkers pinch the drive, and the green has a step across it.
    name: "Needle's Eye", par: 4, strokeIndex: 2,
    from: [-925, -278, 102], tees: [[26, 1], [60, -2]], corners: [[240, 6]],
    putting: [398, -4, 40, 25, -4], green: { tier: 0.3, tilt: 0.013, raise: 0.6 },
    fairways: [[[122, 0, 26], [165, 2, 42], [208, 5, 44], [252, 6, 28], [295, 4, 40], [340, 0, 36], [384, -3, 24]]],
    bunkers: [[250, -16, 22, 9], [256, 28, 22, 9], [372, 20, 15, 8, -10], [402, -26, 18, 8]],
    woods: [[["pine"], 11, 250, -44, 170, 24], [["pine", "bush"], 12, 150, 54, 170, 30], [["pine", "oak"], 11, 440, -14, 26, 60]],
  },
  {
    // Downhill and within reach of a great drive, through a string of pot bunkers. An iron to the right is safe.
    name: "Temptation", par: 4, strokeIndex: 16,
    from: [-498, -148, 243], tees: [[14, 0], [28, -1]], corners: [[195, 10]],
    putting: [272, -6, 30, 20, -14], green: { fall: 250, tilt: 0.018, raise: 0.8 },
    fairways: [[[96, 4, 26], [130, 8, 42], [170, 12, 48], [210, 14, 44], [238, 8, 32], [264, -2, 20]]],
    bunkers: [[186, -19, 11, 8], [208, -15, 11, 8], [232, -16, 11, 8], [266, -25, 15, 7, -10], [282, 12, 13, 7, -25]],
    woods: [[["bush"], 12, 110, -34, 110, 16], [["pine", "bush"], 12, 250, 56, 110, 26]],
    trees: [["palm", 11, 304, -10], ["palm", 9, 307, -1], ["palm", 12, 300, -21]],
  },
  {
    // Bite off as much of the bay as you dare, then follow the beach home.
    name: "Last Light", par: 5, strokeIndex: 14,
    from: [-690, 26, 72], tees: [[20, -4], [42, -16]], corners: [[235, 0], [370, 42]],
    putting: [470, 78, 34, 27, 18], green: { fall: 140, tilt: 0.017, raise: 0.6 },
    fairways: [[[140, -36, 22], [172, -20, 36], [205, -8, 44], [245, 2, 52], [295, 18, 42], [340, 32, 36], [380, 45, 44], [425, 62, 32], [460, 74, 24]]],
    bunkers: [[250, -32, 22, 10, 15], [346, 8, 20, 9, 18], [414, 82, 22, 9, 18], [472, 55, 18, 8, 18]],
    woods: [[["pine", "pine", "bush"], 12, 340, -24, 190, 28, 18]],
    trees: [["palm", 11, 500, 94], ["palm", 9, 504, 85], ["palm", 10, 300, 52], ["palm", 12, 309, 56], ["palm", 10, -14, 14]],
  },
];
