import { expect, test } from "vitest";
import { BALL_RADIUS } from "./model.ts";
import { durationOf, positionAt, samplesOf } from "./path.ts";
import { DRIVE, launched, play } from "./testing/shots.ts";

test("a path joins its samples with straight lines, and holds still beyond them", () => {
  const path = [0, 0, 0, 0, 1, 10, 2, 0, 3, 10, 0, -8];
  expect(durationOf(path)).toBe(3);
  expect(samplesOf(path)[1]).toEqual({ x: 10, y: 2, z: 0 });
  expect(positionAt(path, 2)).toEqual({ x: 10, y: 1, z: -4 });
  expect(positionAt(path, -1)).toEqual({ x: 0, y: 0, z: 0 });
  expect(positionAt(path, 9)).toEqual({ x: 10, y: 0, z: -8 });
});

test("a stored flight stays within 3 cm of the true one at every moment", () => {
  const { path, figures } = play(launched(20, 50, 0), { conditions: { airDensity: 0 } });
  const angle = (50 * Math.PI) / 180;
  for (let time = 0; time < figures.hangTime; time += 0.01) {
    const { y, z } = positionAt(path, time);
    const height = BALL_RADIUS + 20 * Math.sin(angle) * time - (9.80665 * time * time) / 2;
    expect(Math.hypot(y - height, z + 20 * Math.cos(angle) * time)).toBeLessThan(0.03);
  }
});

test("a drive is stored in under 3 kB", () => {
  expect(JSON.stringify(play(DRIVE).path).length).toBeLessThan(3000);
});
