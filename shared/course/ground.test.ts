import fc from "fast-check";
import { expect, test } from "vitest";
import { createGround } from "./ground.ts";
import { sampleGrid } from "./heights.ts";
import { boundsRing } from "./rings.ts";
import { box } from "./testing/small-layout.ts";

const bounds = { minX: -60, minZ: -60, maxX: 60, maxZ: 60 };
const hills = (x: number, z: number) => 2 * Math.sin(x / 15) + Math.cos(z / 11);
const oak = { kind: "oak", x: 15, z: -30, height: 15 } as const;
const ground = createGround({
  bounds,
  boundary: box(-50, -50, 50, 60),
  areas: [
    { surface: "fairway", rings: [box(-30, -30, 30, 30), box(20, 20, 25, 25)] },
    { surface: "sand", rings: [box(-5, -5, 5, 5)] },
    { surface: "water", level: -1, rings: [box(-60, 45, 60, 60)] },
  ],
  trees: [oak],
  heights: [
    sampleGrid(hills, bounds, 3),
    // A patch that disagrees with the ground under it, as a bunker does.
    sampleGrid((x, z) => hills(x, z) - 0.5, { minX: -8, minZ: -8, maxX: 8, maxZ: 8 }, 0.5),
  ],
});
const seeded = { seed: 1, numRuns: 500 };
const metres = (limit: number) => fc.integer({ min: -limit * 1000, max: limit * 1000 }).map((n) => n / 1000);

test("a later area lies over an earlier one, and uncovered ground is rough", () => {
  expect(ground.surfaceAt(0, 0)).toBe("sand");
  expect(ground.surfaceAt(5.01, 0)).toBe("fairway");
  expect(ground.surfaceAt(22, 22)).toBe("rough");
  expect(ground.surfaceAt(40, 0)).toBe("rough");
});

test("only water has a level", () => {
  expect(ground.waterLevelAt(0, 50)).toBe(-1);
  expect(ground.waterLevelAt(0, 0)).toBeUndefined();
});

test("heights between grid points follow the surface, and a patch rules its middle", () => {
  expect(ground.heightAt(31.4, -22.2)).toBeCloseTo(hills(31.4, -22.2), 2);
  expect(ground.heightAt(1.2, 0.7)).toBeCloseTo(hills(1.2, 0.7) - 0.5, 2);
});

test("neither height nor slope jumps at the edge of a patch", () => {
  for (let x = -12; x < 12; x += 0.01) {
    expect(Math.abs(ground.heightAt(x + 0.01, 7) - ground.heightAt(x, 7))).toBeLessThan(0.006);
    expect(Math.abs(ground.slopeAt(x + 0.01, 1).x - ground.slopeAt(x, 1).x)).toBeLessThan(0.01);
  }
});

test("the slope is the rise of the height", () => {
  fc.assert(
    fc.property(metres(59), metres(59), (x, z) => {
      const slope = ground.slopeAt(x, z);
      expect(slope.x).toBeCloseTo((ground.heightAt(x + 1e-5, z) - ground.heightAt(x, z)) / 1e-5, 3);
      expect(slope.z).toBeCloseTo((ground.heightAt(x, z + 1e-5) - ground.heightAt(x, z)) / 1e-5, 3);
    }),
    seeded,
  );
});

test("beyond the bounds the ground carries on from the edge, and the sea stays sea", () => {
  expect(ground.heightAt(500, 10)).toBe(ground.heightAt(60, 10));
  expect(ground.slopeAt(500, -500)).toEqual({ x: 0, z: 0 });
  expect(ground.surfaceAt(900, 900)).toBe("water");
  expect(ground.surfaceAt(0, -900)).toBe("rough");
});

test("the boundary decides what is in bounds", () => {
  expect([49, 51, 5000].map((x) => ground.inBounds(x, 0))).toEqual([true, false, false]);
});

test("a tree is near everywhere under its crown, and not far away", () => {
  expect(ground.treesNear(20.9, -30)).toContain(oak);
  expect(ground.treesNear(15, -24.1)).toContain(oak);
  expect(ground.treesNear(-40, 30)).toEqual([]);
});

test("ground with no heights is flat", () => {
  const flat = createGround({ bounds, boundary: boundsRing(bounds), areas: [], trees: [], heights: [] });
  expect([flat.heightAt(3, 4), flat.slopeAt(3, 4)]).toEqual([0, { x: 0, z: 0 }]);
});
