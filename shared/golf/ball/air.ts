import type { Vec3 } from "cannon-es";
import { lerp } from "../../numbers.ts";
import { type AirModel, BALL_RADIUS } from "./model.ts";

/** What `sandbar fit` gives on the shots that docs/physics.md lists. */
export const AIR_MODEL: AirModel = {
  drag: 0.1883,
  spinDrag: 0.4401,
  spinKnee: 0.243,
  firstLift: 0.05669,
  lift: 1.551,
  liftLimit: 2.606,
  crisis: 0.5258,
  slowDrag: 0.3311,
  slowSpinDrag: 0.4689,
  slowLift: 1.819,
  slowSpinLift: 0.7667,
};

/** m². */
export const BALL_AREA = Math.PI * BALL_RADIUS ** 2;
/** Pa·s, at 25 °C. */
const AIR_VISCOSITY = 1.85e-5;
const REYNOLDS_UNIT = 1e5;
/** The spin ratio that gives half of the first lift: about 300 rpm in a drive. */
const FIRST_SPIN = 0.01;
/**
 * The share of its spin that a ball loses for each radius that it flies: about 4% a second in a drive.
 * It is not fitted, because where a ball lands says almost nothing about it.
 */
const SPIN_DECAY = 2e-5;

/** Writes drag plus Magnus lift, in newtons, for a ball with this spin and velocity through the air. */
export function airForce(airspeed: Vec3, spin: Vec3, density: number, target: Vec3, air = AIR_MODEL): void {
  const speed = airspeed.length();
  if (speed === 0) {
    target.setZero();
    return;
  }
  spin.cross(airspeed, target);
  // Spin about the line of flight, like a bullet's, neither lifts nor drags.
  const across = target.length();
  const ratio = (across * BALL_RADIUS) / (speed * speed);
  const reynolds = (density * speed * 2 * BALL_RADIUS) / (AIR_VISCOSITY * REYNOLDS_UNIT);
  const pastCrisis = (reynolds * reynolds) / (air.crisis * air.crisis);
  const slowness = 1 / (1 + pastCrisis * pastCrisis);
  const spinning = (ratio * ratio) / (ratio * ratio + air.spinKnee * air.spinKnee);
  const drag = lerp(
    lerp(air.drag, air.spinDrag, spinning),
    lerp(air.slowDrag, air.slowSpinDrag, spinning),
    slowness,
  );
  const fastLift =
    (air.firstLift * ratio) / (ratio + FIRST_SPIN) + (air.lift * ratio) / (1 + air.liftLimit * ratio);
  const lift = fastLift * lerp(1, lerp(air.slowLift, air.slowSpinLift, spinning), slowness);
  const scale = 0.5 * density * BALL_AREA * speed;
  target.scale(across > 0 ? (scale * lift * speed) / across : 0, target);
  target.addScaledVector(-scale * drag, airspeed, target);
}

/** The share of its spin that the ball loses each second, at this speed through the air. */
export function spinDecayRate(speed: number): number {
  return (SPIN_DECAY * speed) / BALL_RADIUS;
}
