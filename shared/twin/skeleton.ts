export type Vector = readonly [x: number, y: number, z: number];

/** Parents come before their children. */
export const BONES = [
  "hips",
  "spine",
  "chest",
  "neck",
  "head",
  "leftUpperArm",
  "leftLowerArm",
  "leftHand",
  "rightUpperArm",
  "rightLowerArm",
  "rightHand",
  "leftUpperLeg",
  "leftLowerLeg",
  "leftFoot",
  "rightUpperLeg",
  "rightLowerLeg",
  "rightFoot",
  "club",
] as const;
export type Bone = (typeof BONES)[number];

interface Joint {
  parent: Bone | null;
  /** Metres from the parent's joint, or for the hips from the ground between the feet. */
  offset: Vector;
}

/** Metres, to the top of the head. */
export const TWIN_HEIGHT = 1.8;

/**
 * The rest pose is a T, with y up, facing +z, the left hand towards +x, and every rotation the identity.
 * The club is held by the left hand of a right-handed golfer, and at rest its shaft carries on along +x.
 * A left-handed twin is a mirror image, so every pose is written for a right-handed one.
 */
export const SKELETON: Record<Bone, Joint> = {
  hips: { parent: null, offset: [0, 0.96, 0] },
  spine: { parent: "hips", offset: [0, 0.1, 0] },
  chest: { parent: "spine", offset: [0, 0.2, 0] },
  neck: { parent: "chest", offset: [0, 0.24, 0] },
  head: { parent: "neck", offset: [0, 0.08, 0] },
  leftUpperArm: { parent: "chest", offset: [0.19, 0.18, 0] },
  leftLowerArm: { parent: "leftUpperArm", offset: [0.29, 0, 0] },
  leftHand: { parent: "leftLowerArm", offset: [0.27, 0, 0] },
  rightUpperArm: { parent: "chest", offset: [-0.19, 0.18, 0] },
  rightLowerArm: { parent: "rightUpperArm", offset: [-0.29, 0, 0] },
  rightHand: { parent: "rightLowerArm", offset: [-0.27, 0, 0] },
  leftUpperLeg: { parent: "hips", offset: [0.1, -0.04, 0] },
  leftLowerLeg: { parent: "leftUpperLeg", offset: [0, -0.43, 0] },
  leftFoot: { parent: "leftLowerLeg", offset: [0, -0.41, 0] },
  rightUpperLeg: { parent: "hips", offset: [-0.1, -0.04, 0] },
  rightLowerLeg: { parent: "rightUpperLeg", offset: [0, -0.43, 0] },
  rightFoot: { parent: "rightLowerLeg", offset: [0, -0.41, 0] },
  club: { parent: "leftHand", offset: [0.07, 0, 0] },
};

/** A bone's rotation, and the hips' movement, in the rest pose. */
export const AT_REST = [0, 0, 0, 1] as const;
export const UNMOVED: Vector = [0, 0, 0];
