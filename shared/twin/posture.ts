import { Quaternion, Vec3 } from "cannon-es";
import { RADIANS_PER_DEGREE } from "../geometry.ts";
import { type Placement, type Pose, placeBones } from "./pose.ts";
import { type Heading, reach, turnBetween } from "./reach.ts";
import { BONES, type Bone, SKELETON, type Vector } from "./skeleton.ts";

export type Side = "left" | "right";

/** Degrees in the twin's space: forward, then towards its right, and about its own length towards its left. */
export type Attitude = readonly [bend: number, lean: number, turn: number];

export interface Trunk {
  root: Vector;
  hips: Attitude;
  chest: Attitude;
  head: Attitude;
}

/** Where the tip of a shoe is, and the degrees by which it is turned to the left and its heel is raised. */
export interface Foothold {
  toe: Vector;
  turn: number;
  heel: number;
}

/** Where the middle of a fist is, the way that its knuckles point, and the way that its back faces. */
export interface Fist {
  at: Vec3;
  along: Vec3;
  back: Vec3;
  /** The way that the elbow sticks out, in the chest's space. */
  elbow?: Vector;
}

/** A pose as it is authored: by where things are, and not by the rotations that put them there. */
export interface Posture {
  trunk: Trunk;
  feet: Record<Side, Foothold>;
  fists: Record<Side, Fist>;
  /** The way from the grip to the clubhead, and the way that the clubface looks. */
  club: Heading;
}

const [X, Y, Z] = [Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z];
const OUTWARD = { left: 1, right: -1 } as const;
const TOE_TO_ANKLE = new Vec3(0, 0.08, -0.16);

function lengthOf(bone: Bone): number {
  return Math.hypot(...SKELETON[bone].offset);
}

function about(axis: Vec3, degrees: number): Quaternion {
  return new Quaternion().setFromAxisAngle(axis, degrees * RADIANS_PER_DEGREE);
}

function rotationOf([bend, lean, turn]: Attitude): Quaternion {
  return about(Z, lean).mult(about(X, bend)).mult(about(Y, turn));
}

function halfway(from: Quaternion, to: Quaternion): Quaternion {
  return from.slerp(to, 0.5).normalize();
}

/** Rotations in the twin's space. A bone that is left out turns with its parent. */
type Turns = Partial<Record<Bone, Quaternion>>;

function poseFrom(turns: Turns, root: Vector): Pose {
  const bones: Pose["bones"] = {};
  for (const bone of BONES) {
    const { parent } = SKELETON[bone];
    const base = (parent && turns[parent]) ?? new Quaternion();
    const turn = turns[bone];
    if (turn) bones[bone] = base.conjugate().mult(turn).normalize().toArray();
  }
  return { bones, root };
}

function trunkTurns(trunk: Trunk): Turns {
  const [hips, chest, head] = [rotationOf(trunk.hips), rotationOf(trunk.chest), rotationOf(trunk.head)];
  return { hips, spine: halfway(hips, chest), chest, neck: halfway(chest, head), head };
}

/** Looks up where each bone of a pose is. */
export function placesOf(pose: Pose): (bone: Bone) => Placement {
  const placed = placeBones(pose);
  return (bone) => {
    const placement = placed.get(bone);
    if (!placement) throw new Error(`The skeleton has no ${bone}.`);
    return placement;
  };
}

/** Where the shoulders and the hips are, before the limbs are posed. */
export function placeTrunk(trunk: Trunk): (bone: Bone) => Placement {
  return placesOf(poseFrom(trunkTurns(trunk), trunk.root));
}

export function wristOf({ at, along }: Fist): Vec3 {
  return at.addScaledVector(-lengthOf("club"), along.unit());
}

/** The rotations of the two bones that lead to `middle` and `end`. `restPole` is the pole in the rest pose. */
function bend(
  [middle, end]: readonly [Bone, Bone],
  from: Vec3,
  target: Vec3,
  pole: Vec3,
  restPole: Vec3,
): [Quaternion, Quaternion] {
  const joints = reach({ from, upper: lengthOf(middle), lower: lengthOf(end), pole }, target);
  const along = new Vec3(...SKELETON[middle].offset);
  const rest: Heading = [along, along.cross(restPole)];
  return [
    turnBetween(rest, [joints.middle.vsub(from), joints.hinge]),
    turnBetween(rest, [joints.end.vsub(joints.middle), joints.hinge]),
  ];
}

export function poseOf({ trunk, feet, fists, club }: Posture): Pose {
  const turns = trunkTurns(trunk);
  const place = placeTrunk(trunk);
  for (const side of ["left", "right"] as const) {
    const fist = fists[side];
    [turns[`${side}UpperArm`], turns[`${side}LowerArm`]] = bend(
      [`${side}LowerArm`, `${side}Hand`],
      place(`${side}UpperArm`).position,
      wristOf(fist),
      place("chest").rotation.vmult(new Vec3(...(fist.elbow ?? [0.45 * OUTWARD[side], -1, -0.5]))),
      Z.negate(),
    );
    turns[`${side}Hand`] = turnBetween([X.scale(OUTWARD[side]), Y], [fist.along, fist.back]);

    const { toe, turn, heel } = feet[side];
    const foot = about(Y, turn).mult(about(X, heel));
    [turns[`${side}UpperLeg`], turns[`${side}LowerLeg`]] = bend(
      [`${side}LowerLeg`, `${side}Foot`],
      place(`${side}UpperLeg`).position,
      new Vec3(...toe).vadd(foot.vmult(TOE_TO_ANKLE)),
      about(Y, (turn + trunk.hips[2]) / 2).vmult(Z),
      Z,
    );
    turns[`${side}Foot`] = foot;
  }
  turns.club = turnBetween([X, Y], club);
  return poseFrom(turns, trunk.root);
}
