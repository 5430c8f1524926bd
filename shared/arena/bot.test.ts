import { expect, test } from "vitest";
import { seededRandom } from "../random.ts";
import { botInput } from "./bot.ts";
import { startWorld } from "./match.ts";
import { BUTTON } from "./model.ts";
import { step } from "./step.ts";

test("a newcomer who only holds Stop is seldom the first one out", () => {
  let firstOut = 0;
  for (let seed = 0; seed < 100; seed++) {
    const random = seededRandom(seed);
    let world = { ...startWorld("quick", 8, random), tick: 0 };
    while (world.bodies.every(({ outAt }) => outAt === 0)) {
      world = step(
        world,
        world.bodies.map((_, seat) => (seat === 0 ? BUTTON.stop : botInput(world, seat, random))),
      );
    }
    if (world.bodies[0].outAt > 0) firstOut++;
  }
  expect(firstOut).toBeLessThan(25);
});
