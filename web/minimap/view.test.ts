import { expect, test } from "vitest";
import { toMap } from "../../shared/course/projection.ts";
import { greenRings } from "./relief.ts";
import { greenViewOf, middleOf, mixViews, viewOf } from "./view.ts";

const size = { width: 160, height: 280 };
const [tee, corner, pin] = [
  { x: 0, z: 0 },
  { x: 0, z: -240 },
  { x: 120, z: -340 },
];
const hole = { route: [tee, corner, pin], areas: [] };
const square = ({ x, z }, half) => [
  x - half,
  z - half,
  x + half,
  z - half,
  x + half,
  z + half,
  x - half,
  z + half,
];

test("the route bends at the dogleg until the ball is round it, and then halfway to the flag", () => {
  expect(middleOf(hole, tee, pin)).toEqual(corner);
  expect(middleOf(hole, { x: 10, z: -230 }, pin)).toEqual({ x: 65, z: -285 });
});

test("a view holds every ball, the dogleg and the flag", () => {
  const balls = [tee, { x: -90, z: -100 }, { x: 150, z: -400 }];
  const view = viewOf(hole, pin, balls, 20, size);
  for (const { x, y } of [...balls, corner, pin].map((point) => toMap(view, point)))
    expect(Math.min(x, y, size.width - x, size.height - y)).toBeGreaterThan(15);
});

test("from any side of the hole, the green camera has the ball straight below it", () => {
  for (const [east, south] of [
    [0.3, 0],
    [-8, 5],
    [2, -20],
  ]) {
    const ball = { x: pin.x + east, z: pin.z + south };
    const view = greenViewOf(hole, pin, ball, size);
    expect(toMap(view, ball).x).toBeCloseTo(toMap(view, pin).x);
    expect(toMap(view, ball).y).toBeGreaterThan(toMap(view, pin).y);
    expect(toMap(view, ball).y).toBeLessThan(size.height);
  }
});

test("a map eases the short way round", () => {
  const view = { ...size, centre: tee, scale: 1, rotation: 350 };
  expect(mixViews(view, { ...view, centre: corner, rotation: 30 }, 0.5)).toMatchObject({
    centre: { x: 0, z: -120 },
    rotation: 370,
  });
});

test("while the ball is far off, the green camera fills with this hole's green and not a neighbour's", () => {
  const areas = [tee, pin].map((middle) => ({ surface: "green", rings: [square(middle, 10)] }));
  const view = greenViewOf({ ...hole, areas }, pin, { x: pin.x, z: 0 }, size);
  expect(view.centre).toEqual({ x: expect.closeTo(pin.x), z: expect.closeTo(pin.z) });
  expect(view.scale).toBeGreaterThan(6);
});

test("a hole's green is the one that its route ends on, with whatever is cut out of it", () => {
  const own = { surface: "green", rings: [square(pin, 15), square({ x: pin.x + 6, z: pin.z }, 2)] };
  expect(greenRings({ ...hole, areas: [own] })).toEqual(own.rings);

  const whole = { surface: "green", rings: [square(pin, 15)] };
  const beside = { surface: "green", rings: [square({ x: pin.x + 21, z: pin.z }, 4)] };
  expect(greenRings({ ...hole, areas: [beside, whole] })).toEqual(whole.rings);
});
