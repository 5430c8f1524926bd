import type { Vec3 } from "cannon-es";
import { BALL_RADIUS } from "./model.ts";

/**
 * The fitted coefficients of the air. With spin ratio S = ωR/v, Reynolds number Re in units of 10⁵,
 * L = 1 / (Re² + slowKnee) and q = S^liftPower:
 *
 *     Cd = drag + spinDrag · S² / (S² + spinDragKnee²) + slowDrag · L
 *     Cl = lift · q / (1 + liftLimit · q) + slowLift · L · S / (S + slowLiftKnee)
 *     dω/dt = −spinDecay · ω · v / R
 */
export const AIR_MODEL = {
  drag: 0.1915,
  spinDrag: 0.2622,
  spinDragKnee: 0.2833,
  slowDrag: 0.0156,
  slowKnee: 0.1,
  lift: 1.6783,
  liftPower: 0.8379,
  liftLimit: 2.7315,
  slowLift: 0.0171,
  slowLiftKnee: 0.1,
  spinDecay: 2e-5,
};

/** m². */
export const BALL_AREA = Math.PI * BALL_RADIUS ** 2;
/** Pa·s, at 25 °C. */
const AIR_VISCOSITY = 1.85e-5;
const REYNOLDS_UNIT = 1e5;

/** Writes drag plus Magnus lift, in newtons, for a ball with this spin and velocity through the air. */
export function airForce(airspeed: Vec3, spin: Vec3, density: number, target: Vec3): void {
  const air = AIR_MODEL;
  const speed = airspeed.length();
  if (speed === 0) {
    target.setZero();
    return;
  }
  const rate = spin.length();
  const ratio = (rate * BALL_RADIUS) / speed;
  const reynolds = (density * speed * 2 * BALL_RADIUS) / (AIR_VISCOSITY * REYNOLDS_UNIT);
  const slowness = 1 / (reynolds * reynolds + air.slowKnee);
  const squared = ratio * ratio;
  const drag =
    air.drag +
    (air.spinDrag * squared) / (squared + air.spinDragKnee * air.spinDragKnee) +
    air.slowDrag * slowness;
  const raised = ratio ** air.liftPower;
  const lift =
    (air.lift * raised) / (1 + air.liftLimit * raised) +
    (air.slowLift * slowness * ratio) / (ratio + air.slowLiftKnee);
  const scale = 0.5 * density * BALL_AREA * speed;
  spin.cross(airspeed, target);
  target.scale(rate > 0 ? (scale * lift) / rate : 0, target);
  target.addScaledVector(-scale * drag, airspeed, target);
}

/** The share of its spin that the ball loses each second, at this speed through the air. */
export function spinDecayRate(speed: number): number {
  return (AIR_MODEL.spinDecay * speed) / BALL_RADIUS;
}
