import type { Random } from "../random.ts";
import { type Body, LONG_AGO, NOBODY, type Preset, TICK_RATE, type World } from "./model.ts";
import { putOut } from "./step.ts";
import { FIRST_ZONE } from "./zone.ts";

export const COUNTDOWN_TICKS = 3 * TICK_RATE;
const START_RADIUS = 4;

/** Animals stand evenly round a ring, facing inward. The ring is turned by chance, as the zone favours one side. */
export function startWorld(preset: Preset, seats: number, random: Random): World {
  const turned = random();
  const bodies = Array.from({ length: seats }, (_, seat): Body => {
    const heading = 2 * Math.PI * ((turned + seat / seats) % 1);
    return {
      x: FIRST_ZONE.x - Math.sin(heading) * START_RADIUS,
      z: FIRST_ZONE.z + Math.cos(heading) * START_RADIUS,
      vx: 0,
      vz: 0,
      heading,
      buttons: 0,
      boomedAt: LONG_AGO,
      launchedAt: LONG_AGO,
      bumpedBy: NOBODY,
      bumpedAt: LONG_AGO,
      outAt: 0,
    };
  });
  return { tick: -COUNTDOWN_TICKS, preset, bodies };
}

export function isOver({ bodies }: World): boolean {
  let standing = 0;
  for (const { outAt } of bodies) if (outAt === 0) standing++;
  return standing <= 1;
}

/** Puts out the animal of someone who has left. */
export function forfeit(world: World, seat: number): World {
  const body = world.bodies[seat];
  if (!body || body.outAt > 0) return world;
  return { ...world, bodies: world.bodies.with(seat, putOut(body, Math.max(1, world.tick))) };
}

/** The reverse order of elimination. Animals that go out on one tick share a rank, the last two as well. */
export function rankOf({ bodies }: World, seat: number): number {
  const lasted = (body: Body | undefined): number => body?.outAt || Infinity;
  return 1 + bodies.filter((other) => lasted(other) > lasted(bodies[seat])).length;
}

export function knockoutsOf({ bodies }: World, seat: number): number {
  return bodies.filter(({ outAt, bumpedBy }) => outAt > 0 && bumpedBy === seat).length;
}
