import { Body, Vec3, World } from "cannon-es";
import { BALL_RADIUS } from "./model.ts";

/** m/s². */
export const GRAVITY = 9.80665;
/** Kilograms; the most that the Rules of Golf allow. */
export const BALL_MASS = 0.04593;
/** kg·m², of a solid sphere. */
export const BALL_INERTIA = 0.4 * BALL_MASS * BALL_RADIUS ** 2;
/** Friction turns a sliding solid sphere into a rolling one by taking this share of its slip off its velocity. */
export const SLIP_SHARE = 2 / 7;

/**
 * A world with no shapes has no collisions to find, solve or book, and doing so for none takes most of a step.
 * What is left of cannon's step is gravity and its integrator.
 */
class ShapelessWorld extends World {
  override internalStep(seconds: number): void {
    for (const moving of this.bodies) {
      moving.force.addScaledVector(moving.mass, this.gravity, moving.force);
      // Which way a ball faces changes nothing, so it is not kept.
      moving.quaternion.set(0, 0, 0, 1);
      moving.integrate(seconds, false, false);
    }
    this.clearForces();
  }
}

const world = new ShapelessWorld({ gravity: new Vec3(0, -GRAVITY, 0) });

/**
 * The one body that every shot reuses, which is safe because a shot runs to its end in one call.
 * It has no shape: cannon's heightfield lets a drive through, so contacts come from the exact ground.
 */
export const body = new Body({ mass: BALL_MASS, linearDamping: 0, angularDamping: 0 });
body.invInertia.set(1 / BALL_INERTIA, 1 / BALL_INERTIA, 1 / BALL_INERTIA);
body.updateInertiaWorld(true);
world.addBody(body);

const before = new Vec3();
const arm = new Vec3();
const slip = new Vec3();
const impulse = new Vec3();

/** Steps the world under gravity and whatever force and torque are on the ball. */
export function stepWorld(seconds: number): void {
  before.copy(body.velocity);
  world.step(seconds);
  // Cannon moves a body at its final velocity. Moving it at the mean is exact for a steady force, so steps can be long.
  before.vsub(body.velocity, before);
  body.position.addScaledVector(seconds / 2, before, body.position);
}

/** Writes how fast the ball's skin slides over a surface with this normal. */
export function slipOver(normal: Vec3, target: Vec3): void {
  normal.cross(body.angularVelocity, target);
  body.velocity.addScaledVector(BALL_RADIUS, target, target);
  target.addScaledVector(-target.dot(normal), normal, target);
}

/** Rebounds from a surface, unless the ball is leaving it. Friction trades speed for spin, up to pure rolling. */
export function rebound(normal: Vec3, restitution: number, friction: number): void {
  const approach = -body.velocity.dot(normal);
  if (approach <= 0) return;
  const push = (1 + restitution) * approach;
  slipOver(normal, slip);
  const grip = Math.min(SLIP_SHARE, (friction * push) / slip.length());
  normal.scale(BALL_MASS * push, impulse);
  impulse.addScaledVector(-BALL_MASS * grip, slip, impulse);
  normal.scale(-BALL_RADIUS, arm);
  body.applyImpulse(impulse, arm);
}
