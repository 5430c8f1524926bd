import { Vec3 } from "cannon-es";
import { expect, test } from "vitest";
import { reach, turnBetween } from "./reach.ts";

const arm = { from: new Vec3(1, 2, 3), upper: 3, lower: 4, pole: new Vec3(0, 1, 0) };

test("a limb meets a target in range, bending towards its pole", () => {
  const { middle, end } = reach(arm, new Vec3(6, 2, 3));
  expect(middle.distanceTo(new Vec3(2.8, 4.4, 3))).toBeCloseTo(0);
  expect(end.distanceTo(new Vec3(6, 2, 3))).toBeCloseTo(0);
});

test.each([
  ["out of range", new Vec3(50, 2, 3)],
  ["at the shoulder", arm.from],
  ["along the pole", new Vec3(1, 7, 3)],
])("bones keep their lengths with a target %s", (_, target) => {
  const { middle, end } = reach(arm, target);
  expect(middle.distanceTo(arm.from)).toBeCloseTo(3);
  expect(middle.distanceTo(end)).toBeCloseTo(4);
});

test.each([new Vec3(0, 1, 0), new Vec3(-1, 0, 0)])("a turn carries both directions of a heading", (along) => {
  const turn = turnBetween([Vec3.UNIT_X, Vec3.UNIT_Y], [along, Vec3.UNIT_Z]);
  expect(turn.vmult(Vec3.UNIT_X).distanceTo(along)).toBeCloseTo(0);
  expect(turn.vmult(Vec3.UNIT_Y).distanceTo(Vec3.UNIT_Z)).toBeCloseTo(0);
});
