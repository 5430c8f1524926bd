import { expect, test } from "vitest";
import { DRIVE, launched, play } from "./testing/shots.ts";

const SIX_IRON = launched(58.115, 14.7, 6088);

test("each club carries within 7% of TrackMan's tour average", () => {
  const averages = [
    [launched(76.444, 10.4, 2545), 257.86],
    [launched(69.738, 9.7, 4322), 215.8],
    [launched(54.986, 16.1, 7124), 160.93],
    [launched(46.492, 23.7, 9316), 129.84],
    [launched(63.927, 12.6, 2506), 203.91],
    [launched(47.386, 18.5, 6630), 130.76],
  ];
  for (const [ball, carry] of averages)
    expect(Math.abs(play(ball).figures.carry / carry - 1)).toBeLessThan(0.07);
});

test("with no air, a ball flies the textbook parabola", () => {
  const { figures } = play(launched(30, 45, 3000), { conditions: { airDensity: 0 } });
  expect(figures.carry).toBeCloseTo(900 / 9.80665, 2);
  expect(figures.apex).toBeCloseTo(900 / 9.80665 / 4, 1);
  expect(figures.hangTime).toBeCloseTo((30 * Math.SQRT2) / 9.80665, 3);
  expect(figures.landingAngle).toBeCloseTo(45, 2);
});

test("a headwind takes more than a tailwind gives", () => {
  const [into, still, behind] = [8.94, 0, -8.94].map(
    (z) => play(SIX_IRON, { conditions: { wind: { x: 0, z } } }).figures.carry,
  );
  expect(behind - still).toBeGreaterThan(10);
  expect(still - into).toBeGreaterThan(1.4 * (behind - still));
});

test("side spin, direction and a wind from the left each send the ball right", () => {
  expect(play({ ...DRIVE, sideSpin: 600 }).figures.offline).toBeGreaterThan(15);
  expect(play({ ...DRIVE, directionAngle: 5 }).figures.offline).toBeGreaterThan(15);
  expect(play(DRIVE, { conditions: { wind: { x: 5, z: 0 } } }).figures.offline).toBeGreaterThan(10);
});

test("thin air adds carry", () => {
  const gain =
    play(SIX_IRON, { conditions: { airDensity: 1.02 } }).figures.carry / play(SIX_IRON).figures.carry;
  expect(gain).toBeGreaterThan(1.04);
  expect(gain).toBeLessThan(1.09);
});

test("the aim turns a shot and changes none of its figures", () => {
  const slice = { ...DRIVE, sideSpin: 700 };
  const north = play(slice);
  const east = play(slice, { aim: 90 });
  expect(east.end.x).toBeCloseTo(-north.end.z, 6);
  expect(east.end.z).toBeCloseTo(north.end.x, 6);
  expect(east.figures.offline).toBeCloseTo(north.figures.offline, 6);
});
