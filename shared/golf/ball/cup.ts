import { Vec3 } from "cannon-es";
import type { Point } from "../../geometry.ts";
import { body, rebound } from "./body.ts";
import { BALL_RADIUS, CUP_RADIUS, FLAGSTICK } from "./model.ts";
import type { Phase, Trace } from "./trace.ts";

/** Metres; four inches, the least that the Rules of Golf allow. */
const CUP_DEPTH = 0.1016;
/** Seconds, and metres: the most that one step covers over the cup. */
const CUP_STEP = 0.001;
const CUP_STRIDE = 0.001;
/** Metres by which a step may overshoot the rim on the way in. */
const OVERSHOOT = 0.001;
/** Seconds. A ball that has circled the rim for so long falls in. */
const LONGEST_STAY = 3;
/** Metres. */
const PATH_TOLERANCE = 0.002;
/** Set so that the fastest putts that drop agree with Holmes. */
const RIM = { restitution: 0, friction: 0.26 };
/** Fibreglass gives way, and takes most of the ball's speed. */
const STICK = { restitution: 0.25, friction: 0.2 };

const outward = new Vec3();
const normal = new Vec3();

function metresFrom(pin: Point): number {
  const x = body.position.x - pin.x;
  const z = body.position.z - pin.z;
  return Math.sqrt(x * x + z * z);
}

/** Whether a ball this high above the ground is over the hole, where only the rim and the flagstick can touch it. */
export function isOverCup({ shot: { pin } }: Trace, height: number): boolean {
  return pin !== undefined && height < FLAGSTICK.height && metresFrom(pin) < CUP_RADIUS;
}

/** The longest step that cannot carry the ball across the cup or through the flagstick. */
export function secondsClearOfCup({ shot: { pin } }: Trace, height: number): number {
  if (!pin) return Infinity;
  const gap = Math.max(0, metresFrom(pin) - CUP_RADIUS, height - FLAGSTICK.height);
  return (gap + OVERSHOOT) / body.velocity.length();
}

/** Rebounds from whatever lies `gap` metres from the ball's centre, against `normal`, and moves clear of it. */
function press(gap: number, { restitution, friction }: typeof RIM): void {
  rebound(normal, restitution, friction);
  body.position.addScaledVector(BALL_RADIUS - gap, normal, body.position);
}

/** Follows the ball in fine steps against the rim, the wall and the flagstick, until it drops or gets away. */
export function crossCup(trace: Trace, pin: Point): Phase {
  const { ground } = trace.shot;
  const { position, velocity } = body;
  const level = ground.heightAt(pin.x, pin.z);
  const slope = ground.slopeAt(pin.x, pin.z);
  const bottom = level - CUP_DEPTH + BALL_RADIUS;
  const deadline = trace.time + LONGEST_STAY;
  let struckStick = false;
  while (position.y > bottom && trace.time < deadline) {
    trace.step(Math.min(CUP_STEP, CUP_STRIDE / velocity.length()));
    outward.set(position.x - pin.x, 0, position.z - pin.z);
    const radius = outward.normalize();
    const aboveRim = position.y - level - CUP_RADIUS * (slope.x * outward.x + slope.z * outward.z);
    if (aboveRim > 0 && (radius >= CUP_RADIUS || aboveRim > FLAGSTICK.height + 2 * BALL_RADIUS)) {
      position.y = Math.max(position.y, ground.heightAt(position.x, position.z) + BALL_RADIUS);
      trace.sample(PATH_TOLERANCE);
      return "flying";
    }
    outward.scale(radius - CUP_RADIUS, normal);
    normal.y = Math.max(0, aboveRim);
    const gap = normal.normalize();
    if (gap < BALL_RADIUS) {
      trace.land();
      press(gap, RIM);
    }
    if (trace.flagstickIn && radius - FLAGSTICK.radius < BALL_RADIUS) {
      if (!struckStick && aboveRim > 0) trace.touch("flagstick");
      struckStick = true;
      normal.copy(outward);
      press(radius - FLAGSTICK.radius, STICK);
    }
    trace.sample(PATH_TOLERANCE);
  }
  position.y = bottom;
  trace.touch("cup");
  return "holed";
}
