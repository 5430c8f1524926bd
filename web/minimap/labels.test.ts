import { expect, test } from "vitest";
import { placeLabels } from "./labels.ts";

const size = { width: 170, height: 340 };

test("a picture sits left of a ball on the left half, and right of one on the right", () => {
  const [left, right] = placeLabels(
    [
      { x: 60, y: 100 },
      { x: 110, y: 200 },
    ],
    size,
    10,
  );
  expect(left).toEqual({ x: 39, y: 100 });
  expect(right).toEqual({ x: 131, y: 200 });
});

test("sixteen pictures for one tee stay apart and inside the map", () => {
  const labels = placeLabels(Array(16).fill({ x: 85, y: 322 }), size, 12);
  labels.forEach(({ x, y }, index) => {
    expect(Math.min(x, y, size.width - x, size.height - y)).toBeGreaterThanOrEqual(12);
    for (const other of labels.slice(0, index))
      expect(Math.hypot(other.x - x, other.y - y)).toBeGreaterThanOrEqual(24);
  });
});
