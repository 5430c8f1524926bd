import fc from "fast-check";
import { expect, test } from "vitest";
import { advance, distance } from "../geometry.ts";
import { fitProjection, toMap, toWorld } from "./projection.ts";

const coordinate = fc.integer({ min: -2000, max: 2000 });
const point = fc.record({ x: coordinate, z: coordinate });
const points = fc.array(point, { minLength: 1, maxLength: 6 });
const up = fc.integer({ min: 0, max: 359 });
const size = { width: 200, height: 400 };

test("with east up, a line to the east fills the height and south is to the right", () => {
  const view = fitProjection(
    [
      { x: 0, z: 0 },
      { x: 180, z: 0 },
    ],
    size,
    { up: 90, padding: 20 },
  );
  expect(view.scale).toBeCloseTo(2);
  expect(toMap(view, { x: 180, z: 10 })).toEqual({ x: expect.closeTo(120), y: expect.closeTo(20) });
});

test("a point comes back from the map where it was", () => {
  fc.assert(
    fc.property(points, up, point, (fitted, up, place) => {
      const view = fitProjection(fitted, size, { up, padding: 10 });
      expect(distance(toWorld(view, toMap(view, place)), place)).toBeLessThan(1e-6);
    }),
    { seed: 1 },
  );
});

test("every fitted point is inside the padding, and the chosen bearing points up", () => {
  fc.assert(
    fc.property(points, up, (fitted, up) => {
      const view = fitProjection(fitted, size, { up, padding: 10 });
      for (const { x, y } of fitted.map((place) => toMap(view, place))) {
        expect(Math.min(x, y, size.width - x, size.height - y)).toBeGreaterThan(9.999);
      }
      const ahead = toMap(view, advance(view.centre, up, 1));
      expect(ahead).toEqual({ x: expect.closeTo(100), y: expect.closeTo(200 - view.scale) });
    }),
    { seed: 1 },
  );
});

test("no points and no room still give a usable map", () => {
  const view = fitProjection([], { width: 0, height: 0 }, { up: 0, padding: 10 });
  expect(toWorld(view, { x: 0, y: 0 })).toEqual({ x: 0, z: 0 });
});
