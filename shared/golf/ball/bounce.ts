import { Vec3 } from "cannon-es";
import { RADIANS_PER_DEGREE } from "../../geometry.ts";
import { lerp } from "../../numbers.ts";
import { body, rebound } from "./body.ts";
import type { Phase, Trace } from "./trace.ts";
import { normalAt, TURF_MODELS } from "./turf.ts";

/** m/s away from the ground; enough for a hop of one centimetre. A slower ball rolls. */
export const HOP_SPEED = 0.44;
/** Radians. */
const STEEPEST_CRATER = 40 * RADIANS_PER_DEGREE;
/** A ball that drops straight down digs no front wall: the wall leans at most this share of its angle from upright. */
const CRATER_SHARE_OF_ANGLE = 0.8;
/** A ball on concrete. */
const HIGHEST_RESTITUTION = 0.78;
/** m/s into the ground at which the ball sinks right into the grass or sand. */
const SINKING_SPEED = 4;

const normal = new Vec3();
const forward = new Vec3();
const wall = new Vec3();

/** Penner's fit for a ball that strikes turf at this many m/s. */
function turfRestitution(speed: number): number {
  return speed > 20 ? 0.12 : 0.51 - 0.0375 * speed + 0.000903 * speed * speed;
}

/** After Penner: the ball dents the turf, and rebounds from the dent's front wall. */
export function bounce(trace: Trace): Phase {
  const { ground, conditions } = trace.shot;
  const { position, velocity, angularVelocity } = body;
  const surface = ground.surfaceAt(position.x, position.z);
  trace.land();
  trace.touch(surface);
  if (surface === "water") return "water";
  const turf = TURF_MODELS[surface];
  normalAt(ground, position, normal);
  const impact = Math.max(0, -velocity.dot(normal));
  velocity.addScaledVector(impact, normal, forward);
  const fromUpright = Math.atan2(forward.normalize(), impact);
  const softness = turf.crater * lerp(1.35, 0.65, conditions.firmness);
  const dent = softness * impact * RADIANS_PER_DEGREE;
  const lean = Math.min(dent, STEEPEST_CRATER, CRATER_SHARE_OF_ANGLE * fromUpright);
  normal.scale(Math.cos(lean), wall);
  wall.addScaledVector(-Math.sin(lean), forward, wall);
  const spring = turf.spring * lerp(0.8, 1.2, conditions.firmness);
  rebound(wall, Math.min(HIGHEST_RESTITUTION, spring * turfRestitution(-velocity.dot(wall))), turf.friction);
  const kept = lerp(1, turf.keep, Math.min(1, impact / SINKING_SPEED));
  velocity.scale(kept, velocity);
  angularVelocity.scale(kept, angularVelocity);
  return impact > 0 && velocity.dot(normal) > HOP_SPEED ? "flying" : "rolling";
}
