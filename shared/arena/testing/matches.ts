import { seededRandom } from "../../random.ts";
import { botInput } from "../bot.ts";
import { isOver, startWorld } from "../match.ts";
import { step } from "../step.ts";

export function botMatch(seed, preset = "quick", seats = 8) {
  const random = seededRandom(seed);
  let world = { ...startWorld(preset, seats, random), tick: 0 };
  while (!isOver(world)) {
    world = step(
      world,
      world.bodies.map((_, seat) => botInput(world, seat, random)),
    );
  }
  return world;
}

/** A world in mid-match with animals where a test wants them, at rest and facing north unless it says otherwise. */
export function worldWith(...places) {
  const world = startWorld("classic", places.length, () => 0);
  return {
    ...world,
    tick: 300,
    bodies: world.bodies.map((body, seat) => ({ ...body, heading: 0, ...places[seat] })),
  };
}

export function run(world, ticks, inputs = []) {
  let played = world;
  for (let tick = 0; tick < ticks; tick++) played = step(played, inputs);
  return played;
}
