import { expect, test } from "vitest";
import { airDensityAt } from "./atmosphere.ts";
import { DRIVE, launched, play, WEDGE } from "./testing/shots.ts";

const SIX_IRON = launched(58.115, 14.7, 6088);

test("each club carries within 5% of TrackMan's tour average", () => {
  const averages = [
    [launched(76.444, 10.4, 2545), 257.86],
    [launched(69.738, 9.7, 4322), 215.8],
    [launched(54.986, 16.1, 7124), 160.93],
    [launched(46.492, 23.7, 9316), 129.84],
    [launched(63.927, 12.6, 2506), 203.91],
    [launched(47.386, 18.5, 6630), 130.76],
  ];
  for (const [ball, carry] of averages)
    expect(Math.abs(play(ball).figures.carry / carry - 1)).toBeLessThan(0.05);
});

test("with no air, a ball flies the textbook parabola", () => {
  const { figures } = play(launched(30, 45, 3000), { conditions: { airDensity: 0 } });
  expect(figures.carry).toBeCloseTo(900 / 9.80665, 2);
  expect(figures.apex).toBeCloseTo(900 / 9.80665 / 4, 1);
  expect(figures.hangTime).toBeCloseTo((30 * Math.SQRT2) / 9.80665, 3);
  expect(figures.landingAngle).toBeCloseTo(45, 2);
});

test.each([
  [-8.941, 130.76, 110.64],
  [-4.47, 151.79, 127.1],
  [0, 168.25, 138.99],
  [4.47, 181.05, 147.22],
  [8.941, 189.28, 152.7],
])(
  "in a tailwind of %d m/s, tour 6-irons carry within 3 m of TrackMan's %d and %d",
  (tailwind, men, women) => {
    const carry = (ball) => play(ball, { conditions: { wind: { x: 0, z: -tailwind } } }).figures.carry;
    expect(Math.abs(carry(SIX_IRON) - men)).toBeLessThan(3);
    expect(Math.abs(carry(launched(49.174, 18.6, 5950)) - women)).toBeLessThan(3);
  },
);

test("back spin lifts a drive away from a launch that barely leaves the ground", () => {
  expect(play(launched(60, 0.3, 4500)).figures.carry).toBeGreaterThan(100);
});

test("a drive with too little spin falls short, and so does one with too much", () => {
  const carries = [0, 500, 1000, 1500, 2300, 3500, 5000].map(
    (rpm) => play(launched(70, 12, rpm)).figures.carry,
  );
  expect(carries.slice(1).map((carry, at) => Math.sign(carry - carries[at]))).toEqual([1, 1, 1, 1, -1, -1]);
});

test("side spin, direction and a wind from the left each send the ball right", () => {
  expect(play({ ...DRIVE, sideSpin: 600 }).figures.offline).toBeGreaterThan(15);
  expect(play({ ...DRIVE, directionAngle: 5 }).figures.offline).toBeGreaterThan(15);
  expect(play(DRIVE, { conditions: { wind: { x: 5, z: 0 } } }).figures.offline).toBeGreaterThan(10);
});

function carryAt(ball, altitude, temperature) {
  return play(ball, { conditions: { airDensity: airDensityAt(altitude, temperature) } }).figures.carry;
}

test("a drive gains about 1.16% for each 1,000 ft of altitude", () => {
  const percent = (100 * (carryAt(DRIVE, 1524, 25) / carryAt(DRIVE, 0, 25) - 1)) / 5;
  expect(Math.abs(percent - 1.16)).toBeLessThan(0.15);
});

test("10 °F adds a yard to a wedge, and under two to a drive", () => {
  const yards = (ball) => (carryAt(ball, 0, 25) - carryAt(ball, 0, 25 - 50 / 9)) / 0.9144;
  expect(Math.abs(yards(WEDGE) - 1)).toBeLessThan(0.2);
  expect(yards(DRIVE)).toBeGreaterThan(1);
  expect(yards(DRIVE)).toBeLessThan(2);
});

test("the aim turns a shot and changes none of its figures", () => {
  const slice = { ...DRIVE, sideSpin: 700 };
  const north = play(slice);
  const east = play(slice, { aim: 90 });
  expect(east.end.x).toBeCloseTo(-north.end.z, 6);
  expect(east.end.z).toBeCloseTo(north.end.x, 6);
  expect(east.figures.offline).toBeCloseTo(north.figures.offline, 6);
});
