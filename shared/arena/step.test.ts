import fc from "fast-check";
import { expect, test } from "vitest";
import { distance } from "../geometry.ts";
import { seededRandom } from "../random.ts";
import { BODY_RADIUS } from "./collisions.ts";
import { isOver, knockoutsOf, rankOf, startWorld } from "./match.ts";
import { ALL_BUTTONS, BUTTON, NOBODY, TICK_RATE } from "./model.ts";
import { BOOM_COOLDOWN_TICKS, step } from "./step.ts";
import { botMatch, run, worldWith } from "./testing/matches.ts";
import { FIRST_ZONE, zoneAt } from "./zone.ts";

const speed = ({ vx, vz }) => Math.hypot(vx, vz);
const alone = () => worldWith({ x: 0, z: 3 }, { x: -5, z: -1 });
const first = (ticks, buttons, world = alone()) => run(world, ticks, [buttons, BUTTON.stop]).bodies[0];

test("an animal drives forward by itself, harder when pushed, and stops when told", () => {
  expect(first(60, 0).z).toBeLessThan(2.2);
  expect(first(60, 0).x).toBe(0);
  expect(speed(first(60, BUTTON.push))).toBeGreaterThan(speed(first(60, 0)) * 1.5);
  expect(speed(first(60, BUTTON.stop, run(alone(), 60, [BUTTON.push, BUTTON.stop])))).toBeLessThan(0.05);
});

test("left and right mirror each other, and a turning animal slides", () => {
  const moving = run(alone(), 60, [0, BUTTON.stop]);
  const [left, right] = [first(20, BUTTON.left, moving), first(20, BUTTON.right, moving)];
  expect(right.x).toBeGreaterThan(0);
  expect(left.x).toBeCloseTo(-right.x, 9);
  expect(Math.atan2(right.vx, -right.vz)).toBeLessThan(right.heading - 0.3);
});

test("a boom waits for its cooldown, however often it is pressed", () => {
  const start = alone();
  expect(first(BOOM_COOLDOWN_TICKS, BUTTON.boom | BUTTON.stop).boomedAt).toBe(start.tick + 1);
  expect(first(BOOM_COOLDOWN_TICKS + 1, BUTTON.boom | BUTTON.stop).boomedAt).toBeGreaterThan(start.tick + 1);
});

test("a boom sends whoever it hits much farther than a bump does", () => {
  const start = worldWith({ x: 0, z: 3 }, { x: 0, z: 1.7 });
  const thrown = (buttons) =>
    1.7 - run(step(start, [buttons, BUTTON.stop]), 60, [0, BUTTON.stop]).bodies[1].z;
  expect(thrown(0)).toBeGreaterThan(0);
  expect(thrown(BUTTON.boom)).toBeGreaterThan(Math.max(1.5, thrown(0) * 4));
});

test("a knockout goes to whoever bumped, and driving off the edge to nobody", () => {
  const start = worldWith(
    { x: -0.65, z: -4.5 },
    { x: -0.65, z: -5.8 },
    { x: 4, z: -1, heading: Math.PI / 2 },
  );
  const end = run(step(start, [BUTTON.boom, BUTTON.stop]), 120, [BUTTON.stop, BUTTON.stop]);
  expect(end.bodies.map(({ outAt }) => outAt > 0)).toEqual([false, true, true]);
  expect(end.bodies[2].bumpedBy).toBe(NOBODY);
  expect([0, 1, 2].map((seat) => knockoutsOf(end, seat))).toEqual([1, 0, 0]);
});

test("the last two share first place when they go out on one tick", () => {
  const { x, z } = FIRST_ZONE;
  const end = run(worldWith({ x, z: z - 5 }, { x, z: z + 5, heading: Math.PI }, { x: 9, z: 9 }), 120);
  expect([0, 1, 2].map((seat) => rankOf(end, seat))).toEqual([1, 1, 3]);
});

test("all start apart and facing the middle, and nobody moves in the countdown", () => {
  const start = startWorld("quick", 8, seededRandom(5));
  const { bodies } = run(start, -start.tick, Array(8).fill(ALL_BUTTONS - BUTTON.left));
  for (const [seat, body] of bodies.entries()) {
    expect(body).toMatchObject({ x: start.bodies[seat].x, heading: start.bodies[seat].heading });
    const ahead = { x: body.x + Math.sin(body.heading) * 4, z: body.z - Math.cos(body.heading) * 4 };
    expect(distance(ahead, FIRST_ZONE)).toBeLessThan(1e-9);
    expect(distance(body, bodies[(seat + 1) % 8])).toBeGreaterThan(4 * BODY_RADIUS);
  }
});

test.each([
  [29.9, { x: -0.65, z: -1, radius: 6, phase: "still", next: undefined }],
  [30, { radius: 6, phase: "warning", secondsLeft: 10, next: { x: -0.5, z: 1.1, radius: 2 } }],
  [55, { x: -0.575, radius: 4, phase: "shrinking" }],
  [70, { x: -0.5, z: 1.1, radius: 2, phase: "still" }],
  [110, { radius: 2, phase: "warning", next: { radius: 0 } }],
  [120, { radius: 2, phase: "shrinking" }],
  [135, { radius: 0 }],
])("the classic zone at %f s, and the quick zone in a third of the time", (seconds, zone) => {
  expect(zoneAt("classic", seconds * TICK_RATE)).toMatchObject(zone);
  const classic = zoneAt("classic", seconds * TICK_RATE);
  expect(zoneAt("quick", (seconds * TICK_RATE) / 3)).toEqual({
    ...classic,
    secondsLeft: classic.secondsLeft / 3,
  });
});

/** A match in which every seat mashes buttons. `watch` sees each step. */
function mash(seed, seats, watch) {
  const random = seededRandom(seed);
  let world = { ...startWorld("quick", seats, random), tick: 0 };
  let inputs = [];
  while (!isOver(world)) {
    if (world.tick % 10 === 0) inputs = world.bodies.map(() => Math.floor(random() * 32));
    const next = step(world, inputs);
    watch?.(world, inputs, next);
    world = next;
  }
  return world;
}
const matches = (check, numRuns = 40) =>
  fc.assert(fc.property(fc.nat(), fc.integer({ min: 2, max: 8 }), check), { seed: 11, numRuns });

test("whatever is pressed, a step changes nothing it was given, and leaves in only those inside the zone", () => {
  matches((seed, seats) => {
    mash(seed, seats, (world, _inputs, next) => {
      for (const body of next.bodies) Object.freeze(body);
      const zone = zoneAt("quick", next.tick);
      const isLegal = (body, seat) =>
        speed(body) < 20 &&
        (world.bodies[seat].outAt > 0
          ? body.outAt === world.bodies[seat].outAt
          : body.outAt > 0 === distance(body, zone) >= zone.radius);
      if (!next.bodies.every(isLegal)) expect.unreachable(`an illegal body at tick ${next.tick}`);
    });
  });
});

test("the order of the seats changes no step", () => {
  matches((seed, seats) => {
    mash(seed, seats, (world, inputs, next) => {
      const swapped = step(
        { ...world, bodies: world.bodies.toReversed() },
        inputs.toReversed(),
      ).bodies.toReversed();
      const differs = (body, seat) =>
        distance(body, swapped[seat]) + Math.abs(body.vx - swapped[seat].vx) > 1e-9;
      if (next.bodies.some(differs)) expect.unreachable(`a difference at tick ${next.tick}`);
    });
  }, 15);
});

test("every match ends by the time the zone closes, ranked in reverse order of elimination", () => {
  matches((seed, seats) => {
    const end = mash(seed, seats);
    expect(end.tick).toBeLessThanOrEqual(45 * TICK_RATE);
    const lasted = end.bodies.map(({ outAt }) => outAt || 1e9);
    const bestFirst = lasted.toSorted((one, other) => other - one);
    expect(lasted.map((_, seat) => rankOf(end, seat))).toEqual(
      lasted.map((ticks) => bestFirst.indexOf(ticks) + 1),
    );
    const credited = end.bodies.filter(({ outAt, bumpedBy }) => outAt > 0 && bumpedBy !== NOBODY).length;
    expect(lasted.reduce((sum, _, seat) => sum + knockoutsOf(end, seat), 0)).toBe(credited);
  });
});

test("between equal bots each seat wins 9–16% of 1,000 matches, which are mostly decided by booms", () => {
  const wins = Array(8).fill(0);
  const outs = [];
  for (let seed = 0; seed < 1000; seed++) {
    const end = botMatch(seed);
    for (const seat of wins.keys()) if (rankOf(end, seat) === 1) wins[seat]++;
    outs.push(...end.bodies.filter(({ outAt }) => outAt > 0));
  }
  expect(Math.min(...wins)).toBeGreaterThanOrEqual(90);
  expect(Math.max(...wins)).toBeLessThanOrEqual(160);
  const boomed = outs.filter(({ outAt, launchedAt }) => outAt - launchedAt < TICK_RATE);
  expect(boomed.length / outs.length).toBeGreaterThan(0.7);
});
