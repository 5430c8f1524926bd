import { expect, test } from "vitest";
import { distance } from "../geometry.ts";
import { InputQueue } from "./inputs.ts";
import { BUTTON, TICK_MS } from "./model.ts";
import { Prediction } from "./prediction.ts";
import { step } from "./step.ts";
import { worldWith } from "./testing/matches.ts";

const ROUND_TRIP = 150;

/**
 * A server and the client in seat 0, on a made-up clock and a wire with 150 ms of round trip.
 * Seat 1 holds `rival`. Nothing crosses the wire during `stall`.
 */
function connected(start, { rival = BUTTON.stop, stall = [0, 0] } = {}) {
  const queue = new InputQueue();
  const wire = [];
  const link = { now: 0, server: start, history: new Map(), client: undefined };
  const carry = (deliver) => {
    const at = link.now + ROUND_TRIP / 2;
    wire.push({ at: at >= stall[0] && at < stall[1] ? stall[1] : at, deliver });
  };
  link.press = (buttons) => {
    const input = link.client.press(buttons, link.now);
    if (input) carry(() => queue.add(input, link.server.tick));
    return input;
  };
  link.drawn = () => link.client.at(link.now);
  link.runUntil = (end, eachFrame) => {
    while (link.now < end) {
      link.now++;
      while (wire[0]?.at <= link.now) wire.shift().deliver();
      if (link.client && link.now % 16 === 0) (eachFrame ?? link.drawn)();
      if (link.now % 50 !== 0) continue;
      while ((link.server.tick + 1 - start.tick) * TICK_MS <= link.now + 1e-6) {
        const { tick, bodies } = link.server;
        link.server = step(link.server, [queue.take(tick + 1, bodies[0].buttons), rival]);
        link.history.set(tick + 1, link.server);
      }
      const [{ server }, { played }] = [link, queue];
      carry(() => {
        if (link.client) return link.client.receive(server, played, link.now);
        link.client = new Prediction(0, server, link.now);
        link.client.timeRoundTrip(ROUND_TRIP);
      });
    }
  };
  return link;
}
const open = () => worldWith({ x: 0, z: 3 }, { x: -3, z: -1 });

test("at 150 ms a key turns the animal within 50 ms, long before the server has heard of it", () => {
  const link = connected(open());
  link.runUntil(500);
  link.press(BUTTON.right);
  link.runUntil(549);
  expect(link.drawn().bodies[0].heading).toBeGreaterThan(0.1);
  expect(link.server.bodies[0].heading).toBe(0);
});

test("what is drawn is what the server then plays, a boom into another animal included", () => {
  const link = connected(worldWith({ x: 0, z: 3 }, { x: 0, z: 1 }));
  link.runUntil(500);
  link.press(BUTTON.boom);
  const frames = [];
  link.runUntil(1200, () => frames.push(link.drawn()));
  link.runUntil(1500);
  expect(link.server.bodies[1].launchedAt).toBeGreaterThan(0);
  for (const { tick, bodies } of frames) {
    const [from, to] = [Math.floor(tick), Math.floor(tick) + 1].map(
      (whole) => link.history.get(whole).bodies,
    );
    for (const seat of [0, 1]) {
      expect(bodies[seat].z).toBeCloseTo(from[seat].z + (to[seat].z - from[seat].z) * (tick % 1), 6);
    }
  }
});

test("another animal is drawn without jumps, though its turn comes as a surprise", () => {
  const link = connected(worldWith({ x: 3, z: 0, buttons: BUTTON.stop }, { x: -3, z: 0, vz: -3 }), {
    rival: BUTTON.right | BUTTON.push,
  });
  const places = [];
  link.runUntil(2000, () => places.push(link.drawn().bodies[1]));
  expect(Math.max(...places.slice(1).map((place, frame) => distance(place, places[frame])))).toBeLessThan(
    0.07,
  );
});

test("a 400 ms stall leaves no lasting delay", () => {
  const link = connected(open(), { stall: [600, 1000] });
  link.runUntil(600);
  for (const buttons of [BUTTON.left, BUTTON.right, BUTTON.left, BUTTON.stop]) {
    link.press(buttons);
    link.runUntil(link.now + 90);
  }
  link.runUntil(1300);
  const { tick } = link.press(BUTTON.boom);
  expect(tick - link.server.tick).toBeLessThan((ROUND_TRIP / TICK_MS) * 1.2);
  link.runUntil(1600);
  expect(link.server.bodies[0].boomedAt).toBe(tick);
});

test("only a change of buttons is sent", () => {
  const link = connected(open());
  link.runUntil(200);
  const sent = [BUTTON.left, BUTTON.left, BUTTON.left | BUTTON.boom, BUTTON.left, 0].map(link.press);
  expect(sent.map(Boolean)).toEqual([true, false, true, false, true]);
});

test("a flood of inputs plays as the last of them, with its boom, and leaves no backlog", () => {
  const queue = new InputQueue();
  queue.add({ tick: 90, buttons: BUTTON.boom }, 100);
  for (let count = 0; count < 10_000; count++) queue.add({ tick: 95, buttons: BUTTON.left }, 100);
  expect(queue.take(101, 0)).toBe(BUTTON.left | BUTTON.boom);
  expect(queue.take(102, 0)).toBe(0);
});

test("a boom that is held down on a fast screen is sent about ten times a second", () => {
  const link = connected(open());
  link.runUntil(500);
  let sent = 0;
  for (let now = 504; now <= 1500; now += 4) {
    link.runUntil(now);
    if (link.press(BUTTON.stop | BUTTON.boom)) sent++;
  }
  expect(sent).toBeGreaterThanOrEqual(9);
  expect(sent).toBeLessThanOrEqual(11);
});

test("a trembling stick stays under the room's rate limit, and its last position is still sent", () => {
  const link = connected(open());
  link.runUntil(200);
  let sent = 0;
  for (let frame = 0; frame < 240; frame++) {
    if (link.press(frame % 2 === 0 ? BUTTON.left : 0)) sent++;
    link.runUntil(link.now + 4);
  }
  expect(sent).toBe(40);
  link.runUntil(link.now + 400, () => link.press(BUTTON.stop));
  expect(link.server.bodies[0].buttons).toBe(BUTTON.stop);
});
