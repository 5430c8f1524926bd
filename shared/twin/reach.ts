import { Quaternion, Vec3 } from "cannon-es";
import { clamp } from "../numbers.ts";

/** Two bones end to end: an arm or a leg. */
interface Limb {
  /** The shoulder or the hip. */
  from: Vec3;
  upper: number;
  lower: number;
  /** The direction in which the elbow or the knee sticks out. */
  pole: Vec3;
}

interface Reach {
  /** The elbow or the knee. */
  middle: Vec3;
  /** The target, or the nearest that the limb can come to it. */
  end: Vec3;
  /** The axis of the bend: the way to the target × the pole, as a unit vector. */
  hinge: Vec3;
}

/** A direction, and another across it that fixes the roll. They need not be square or of unit length. */
export type Heading = readonly [along: Vec3, across: Vec3];

/** Metres short of locked or folded flat, where a bend has no direction. */
const SLACK = 1e-5;

function axesOf([along, across]: Heading): [Vec3, Vec3, Vec3] {
  const first = along.unit();
  const third = first.cross(across);
  if (third.almostZero(1e-9)) first.tangents(third, new Vec3());
  third.normalize();
  return [first, third.cross(first), third];
}

/** Two-bone inverse kinematics, in any one space and unit. */
export function reach({ from, upper, lower, pole }: Limb, target: Vec3): Reach {
  const way = target.vsub(from);
  const [along, outward, hinge] = axesOf([way, pole]);
  const span = clamp(way.length(), Math.abs(upper - lower) + SLACK, upper + lower - SLACK);
  const ahead = (span ** 2 + upper ** 2 - lower ** 2) / (2 * span);
  const aside = Math.sqrt(Math.max(0, upper ** 2 - ahead ** 2));
  return {
    middle: from.addScaledVector(ahead, along).addScaledVector(aside, outward),
    end: from.addScaledVector(span, along),
    hinge,
  };
}

/** The rotation that carries one heading onto another. */
export function turnBetween(from: Heading, to: Heading): Quaternion {
  const [first, second] = axesOf(from);
  const [along, across] = axesOf(to);
  const swing = new Quaternion().setFromVectors(first, along).normalize();
  const swung = swing.vmult(second);
  const roll = Math.atan2(swung.cross(across).dot(along), swung.dot(across));
  return new Quaternion().setFromAxisAngle(along, roll).mult(swing);
}
