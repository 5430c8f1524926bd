import { Quaternion, Vec3 } from "cannon-es";
import { clamp, lerp } from "../numbers.ts";
import { AT_REST, BONES, type Bone, SKELETON, UNMOVED, type Vector } from "./skeleton.ts";

/** A unit quaternion, relative to the bone's parent. */
export type Rotation = readonly [x: number, y: number, z: number, w: number];

export interface Pose {
  /** A bone that is left out is at rest. */
  bones: Partial<Record<Bone, Rotation>>;
  /** Metres that the hips have moved from rest. */
  root?: Vector;
}

export interface Keyframe extends Pose {
  /** Seconds from the start of the clip. */
  time: number;
}

export interface Clip {
  /** In order of time. */
  frames: Keyframe[];
  /** The time at which the club meets the ball, if it does. */
  impact?: number;
}

/** Where a joint is and how it is turned, in the twin's own space. */
export interface Placement {
  position: Vec3;
  rotation: Quaternion;
}

export function blendPoses(from: Pose, to: Pose, share: number): Pose {
  const bones: Pose["bones"] = {};
  for (const bone of BONES) {
    const start = new Quaternion(...(from.bones[bone] ?? AT_REST));
    bones[bone] = start
      .slerp(new Quaternion(...(to.bones[bone] ?? AT_REST)), share)
      .normalize()
      .toArray();
  }
  const [start, end] = [from.root ?? UNMOVED, to.root ?? UNMOVED];
  return {
    bones,
    root: [lerp(start[0], end[0], share), lerp(start[1], end[1], share), lerp(start[2], end[2], share)],
  };
}

/** A clip holds its first frame before it starts, and its last after it ends. */
export function poseAt({ frames }: Clip, time: number): Pose {
  const next = frames.findIndex((frame) => frame.time > time);
  const [from, to] = [frames[next - 1], frames[next]];
  if (!from || !to) return to ?? frames.at(-1) ?? { bones: {} };
  return blendPoses(from, to, clamp((time - from.time) / (to.time - from.time), 0, 1));
}

export function placeBones({ bones, root = UNMOVED }: Pose): Map<Bone, Placement> {
  const placed = new Map<Bone, Placement>();
  const origin: Placement = { position: new Vec3(...root), rotation: new Quaternion() };
  for (const bone of BONES) {
    const { parent, offset } = SKELETON[bone];
    const base = (parent && placed.get(parent)) ?? origin;
    placed.set(bone, {
      position: base.position.vadd(base.rotation.vmult(new Vec3(...offset))),
      rotation: base.rotation.mult(new Quaternion(...(bones[bone] ?? AT_REST))),
    });
  }
  return placed;
}
