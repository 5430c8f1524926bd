import fc from "fast-check";
import { expect, test } from "vitest";
import { labelSizeFor, placeLabels } from "./labels.ts";

const SIZES = [
  { width: 90, height: 120 },
  { width: 124, height: 188 },
  { width: 164, height: 284 },
  { width: 420, height: 600 },
  { width: 1000, height: 1000 },
];

function expectReadable(balls, size) {
  const { radius, nameWidth } = labelSizeFor(balls.length, size);
  const labels = placeLabels(balls, size, { radius, nameWidth }, []);
  const boxes = labels.map(({ x, y, side }) => ({
    left: x - radius - (side < 0 ? nameWidth : 0),
    right: x + radius + (side > 0 ? nameWidth : 0),
    top: y - radius,
    bottom: y + radius,
  }));
  expect(boxes).toHaveLength(balls.length);
  for (const box of boxes) {
    expect(Math.min(box.left, box.top, size.width - box.right, size.height - box.bottom)).toBeGreaterThan(0);
    const touching = boxes.filter(
      ({ left, right, top, bottom }) =>
        left < box.right && right > box.left && top < box.bottom && bottom > box.top,
    );
    expect(touching).toHaveLength(1);
  }
  return labels;
}

test.each(SIZES)(
  "on a $width px map, sixteen labels for one tee are apart, inside and on their own side",
  (size) => {
    const balls = Array.from({ length: 16 }, (_, index) => ({
      x: size.width * (0.5 + (index - 7.5) / 300),
      y: size.height * 0.9,
    }));
    const sides = expectReadable(balls, size).map(({ x }, index) => Math.sign(x - balls[index].x));
    expect(sides).toEqual([...Array(8).fill(-1), ...Array(8).fill(1)]);
  },
);

test("a large map has larger pictures than a phone's, and names", () => {
  expect(labelSizeFor(16, SIZES[1])).toEqual({ radius: 9, nameWidth: 0 });
  expect(labelSizeFor(16, SIZES[4])).toEqual({ radius: 25, nameWidth: 187.5 });
});

test("a label moves rather than hide the flag", () => {
  const place = (keepClear) =>
    placeLabels([{ x: 90, y: 100 }], SIZES[2], { radius: 10, nameWidth: 0 }, keepClear)[0];
  const flag = place([]);
  const moved = place([flag]);
  expect(Math.hypot(moved.x - flag.x, moved.y - flag.y)).toBeGreaterThan(10);
});

test("wherever up to sixteen balls lie on a map of any size, their labels are apart and inside it", () => {
  const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
  const side = fc.oneof(fc.integer({ min: 90, max: 200 }), fc.integer({ min: 90, max: 1200 }));
  const places = fc.array(fc.tuple(share, share), { minLength: 1, maxLength: 16, size: "max" });
  fc.assert(
    fc.property(side, side, places, share, (width, height, shares, spread) => {
      const balls = shares.map(([x, y]) => ({ x: x * spread * width, y: y * spread * height }));
      expectReadable(balls, { width, height });
    }),
    { seed: 4, numRuns: 300 },
  );
});
