import type { Body } from "cannon-es";
import { RADIANS_PER_DEGREE } from "../../geometry.ts";
import { BALL_RADIUS, type Shot } from "./model.ts";

const RADIANS_PER_SECOND_PER_RPM = Math.PI / 30;

/** Sets a body on the ground with the velocity and spin of a shot. Both spin axes are square to the launch. */
export function launch(body: Body, { ground, from, aim, ball }: Shot): void {
  const heading = (aim + ball.directionAngle) * RADIANS_PER_DEGREE;
  const east = Math.sin(heading);
  const north = Math.cos(heading);
  const up = Math.sin(ball.takeoffAngle * RADIANS_PER_DEGREE);
  const along = Math.cos(ball.takeoffAngle * RADIANS_PER_DEGREE);
  const back = ball.backSpin * RADIANS_PER_SECOND_PER_RPM;
  const side = ball.sideSpin * RADIANS_PER_SECOND_PER_RPM;
  body.position.set(from.x, ground.heightAt(from.x, from.z) + BALL_RADIUS, from.z);
  body.velocity.set(ball.speed * along * east, ball.speed * up, -ball.speed * along * north);
  body.angularVelocity.set(back * north + side * up * east, -side * along, back * east - side * up * north);
}
