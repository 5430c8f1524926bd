import { expect, test } from "vitest";
import { insideTest } from "../../shared/course/rings.ts";
import { areaPath } from "./paths.ts";

const bounds = { minX: 0, minZ: 0, maxX: 300, maxZ: 100 };
const drawn = (surface: "sand" | "fairway", ring: number[]) =>
  insideTest([
    areaPath({ surface, rings: [ring] }, bounds)
      .slice(1, -1)
      .split(" ")
      .map(Number),
  ]);

test("a coast that the bounds cut off runs on outwards, and not inland", () => {
  const contains = drawn("sand", [0, 80, 150, 70, 300, 80, 300, 100, 0, 100]);
  expect([contains(150, 400), contains(-200, 90), contains(500, 300)]).toEqual([true, true, true]);
  expect([contains(150, 50), contains(-200, 50)]).toEqual([false, false]);
});

test("a bunker on the edge ends there", () => {
  const contains = drawn("sand", [10, 90, 20, 90, 20, 100, 10, 100]);
  expect([contains(15, 95), contains(15, 105)]).toEqual([true, false]);
});
