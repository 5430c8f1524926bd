import { expect, test } from "vitest";
import { createGround } from "../../course/ground.ts";
import { sampleGrid } from "../../course/heights.ts";
import { treeShape } from "../../course/trees.ts";
import { BALL_RADIUS } from "./model.ts";
import { DRIVE, launched, play, rolling, touched, WEDGE } from "./testing/shots.ts";

const bounds = { minX: -50, minZ: -300, maxX: 50, maxZ: 20 };
const band = (near, far) => [-50, near, 50, near, 50, far, -50, far];

function field({ trees = [], areas = [], heightAt = () => 0 }) {
  const all = [{ surface: "fairway", rings: [band(20, -300)] }, ...areas];
  return createGround({
    bounds,
    boundary: band(20, -300),
    areas: all,
    trees,
    heights: [sampleGrid(heightAt, bounds, 2)],
  });
}

test("the fastest ball cannot pass through a thin trunk", () => {
  for (let z = -5; z > -20; z -= 0.37) {
    const result = play(launched(110, 2, 1000), {
      ground: field({ trees: [{ kind: "palm", height: 6, x: 0, z }] }),
    });
    expect(touched(result)[0]).toBe("trunk");
    expect(result.end.z).toBeGreaterThan(z);
  }
});

test("a rolling ball rebounds from a trunk", () => {
  const result = play(rolling(4), { ground: field({ trees: [{ kind: "oak", height: 10, x: 0, z: -2 }] }) });
  expect(touched(result)).toEqual(["trunk"]);
  expect(result.end.z).toBeGreaterThan(-1.7);
});

test("a trunk and a crown are as wide as they are drawn", () => {
  const oak = { kind: "oak", height: 12, z: -10 };
  const { trunkRadius, crownRadius, crownCentre } = treeShape(oak);
  const past = (ball, x) =>
    touched(play(ball, { ground: field({ trees: [{ ...oak, x }] }), conditions: { airDensity: 0 } }));
  const low = launched(60, 3, 0);
  expect(past(low, trunkRadius + BALL_RADIUS - 0.005)).toContain("trunk");
  expect(past(low, trunkRadius + BALL_RADIUS + 0.005)).not.toContain("trunk");
  const high = launched(60, (Math.atan2(crownCentre, 10) * 180) / Math.PI, 0);
  expect(past(high, 0.95 * crownRadius)).toContain("crown");
  expect(past(high, 1.01 * crownRadius)).not.toContain("crown");
});

test("a crown knocks down a drive, which flies over a bush untouched", () => {
  const at = { x: 1, z: -40 };
  const caught = play(DRIVE, { ground: field({ trees: [{ kind: "oak", height: 13, ...at }] }) });
  expect(touched(caught)[0]).toBe("crown");
  expect(caught.figures.total).toBeLessThan(90);
  const clear = play(DRIVE, { ground: field({ trees: [{ kind: "bush", height: 2, ...at }] }) });
  expect(clear.figures.carry).toBeCloseTo(play(DRIVE).figures.carry, 1);
});

test("a ball that flies or rolls into water ends at its surface", () => {
  const ground = field({
    areas: [{ surface: "water", level: -0.2, rings: [band(-90, -130)] }],
    heightAt: (_, z) => (z < -90 && z > -130 ? -2 : 0),
  });
  for (const result of [play(WEDGE, { ground }), play(rolling(4), { ground, from: { x: 0, z: -87 } })]) {
    expect(result.ending).toBe("water");
    expect(touched(result).at(-1)).toBe("water");
    expect(result.end.y).toBeLessThanOrEqual(BALL_RADIUS);
    expect(result.end.y).toBeGreaterThan(-0.2);
  }
  expect(play(DRIVE, { ground }).ending).toBe("rest");
});
