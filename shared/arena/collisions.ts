import { copyOf } from "./body.ts";
import { type Body, TICK_RATE } from "./model.ts";

export const BODY_RADIUS = 0.45;
/** For this long after a boom, whoever is hit is sent flying. */
const DASH_TICKS = 0.35 * TICK_RATE;

/** Nothing is lost in a bump: animals spring apart like bumper cars. */
const BOUNCE = 1;
/** Units a second that the gentlest touch still pushes, so that nobody can lean on another. */
const LEAST_PUSH = 0.7;
/** Units a second added to whoever a boom hits. */
const BOOM_KICK = 0.9;
/** Units a second of closing speed under which a touch is not a bump, and earns no knockout. */
const LEAST_BUMP = 0.25;

export function isDashing(body: Body, tick: number): boolean {
  return tick - body.boomedAt < DASH_TICKS && body.launchedAt < body.boomedAt;
}

/** How a body comes out of its contacts. Each is worked out from the same snapshot, so no seat goes first. */
export function collide(body: Body, bodies: readonly Body[], tick: number): Body {
  let result = body;
  let hardest = LEAST_BUMP;
  for (let seat = 0; seat < bodies.length; seat++) {
    const other = bodies[seat];
    if (!other || other === body || other.outAt > 0) continue;
    const dx = body.x - other.x;
    const dz = body.z - other.z;
    const squared = dx * dx + dz * dz;
    if (squared >= 4 * BODY_RADIUS * BODY_RADIUS || squared === 0) continue;

    const gap = Math.sqrt(squared);
    const nx = dx / gap;
    const nz = dz / gap;
    const parting = BODY_RADIUS - gap / 2;
    result = copyOf(result);
    result.x += nx * parting;
    result.z += nz * parting;

    const closing = (other.vx - body.vx) * nx + (other.vz - body.vz) * nz;
    if (closing <= 0) continue;
    const isBoomed = isDashing(other, tick) && other.vx * nx + other.vz * nz > 0;
    const push = Math.max(LEAST_PUSH, (closing * (1 + BOUNCE)) / 2) + (isBoomed ? BOOM_KICK : 0);
    result.vx += nx * push;
    result.vz += nz * push;
    if (isBoomed) result.launchedAt = tick;
    if (closing > hardest) {
      hardest = closing;
      result.bumpedBy = seat;
      result.bumpedAt = tick;
    }
  }
  return result;
}
