import { expect, test } from "vitest";
import { carriersOf, type ForeignBone, mapHumanoid } from "./humanoid.ts";

/** Chains of names, parent first. A chain that starts with a known bone hangs from it. `@` is the side. */
function skeleton(chains: string[], sides: string[]): ForeignBone[] {
  const bones: ForeignBone[] = [];
  for (const chain of sides.flatMap((side) => chains.map((each) => each.replaceAll("@", side)))) {
    let parent: number | undefined;
    for (const name of chain.split(",")) {
      const known = bones.findIndex((bone) => bone.name === name);
      parent = known >= 0 ? known : bones.push({ name, parent }) - 1;
    }
  }
  return bones;
}

const each = (names: string, form: string) => names.replace(/[^,]+/g, form);
const mixamo = (form: string) => ({
  sides: ["Left", "Right"],
  chains: [
    "Hips,Spine,Spine1,Spine2,Neck,Head,HeadTop_End",
    "Spine2,@Shoulder,@Arm,@ForeArm,@Hand,@HandIndex1",
    "Hips,@UpLeg,@Leg,@Foot,@ToeBase",
  ].map((chain) => each(chain, form)),
  ours: each("Hips,Spine,Spine1,Neck,Head,@Arm,@ForeArm,@Hand,@UpLeg,@Leg,@Foot", form),
});

const FAMILIES = {
  Mixamo: mixamo("mixamorig:$&"),
  "Mixamo with another prefix and numbered nodes": mixamo("mixamorig7$&_012"),
  "Ready Player Me": mixamo("$&"),
  VRoid: {
    sides: ["L", "R"],
    chains: [
      "C_Hips,C_Spine,C_Chest,C_UpperChest,C_Neck,C_Head",
      "C_UpperChest,@_Shoulder,@_UpperArm,@_LowerArm,@_Hand",
      "C_Hips,@_UpperLeg,@_LowerLeg,@_Foot",
    ].map((chain) => each(chain, "J_Bip_$&")),
    ours: each(
      "C_Hips,C_Spine,C_Chest,C_Neck,C_Head,@_UpperArm,@_LowerArm,@_Hand,@_UpperLeg,@_LowerLeg,@_Foot",
      "J_Bip_$&",
    ),
  },
  Unreal: {
    sides: ["l", "r"],
    chains: [
      "root,ik_hand_root,ik_hand_@",
      "root,ik_foot_root,ik_foot_@",
      "root,pelvis,spine_01,spine_02,spine_03,spine_04,spine_05,neck_01,neck_02,head",
      "spine_05,clavicle_@,upperarm_@,upperarm_twist_01_@",
      "upperarm_@,lowerarm_@,hand_@",
      "pelvis,thigh_@,calf_@,foot_@,ball_@",
    ],
    ours: "pelvis,spine_01,spine_03,neck_01,head,upperarm_@,lowerarm_@,hand_@,thigh_@,calf_@,foot_@",
  },
  Rigify: {
    sides: ["L", "R"],
    chains: [
      "root,MCH-hand_ik.@,ORG-hand.@",
      each("spine,spine.001,spine.002,spine.003,spine.004,spine.005,spine.006,forehead.@", "DEF-$&"),
      each("spine.003,upper_arm.@,upper_arm.@.001,forearm.@,forearm.@.001,hand.@", "DEF-$&"),
      "DEF-spine,DEF-pelvis.@",
      each("thigh.@,thigh.@.001,shin.@,shin.@.001,foot.@", "DEF-$&"),
    ],
    ours: each(
      "spine,spine.001,spine.002,spine.004,spine.006,upper_arm.@,forearm.@,hand.@,thigh.@,shin.@,foot.@",
      "DEF-$&",
    ),
  },
  Biped: {
    sides: ["L", "R"],
    chains: [
      "Pelvis,Spine,Spine1,Neck,Head,HeadNub",
      "Neck,@ Clavicle,@ UpperArm,@ Forearm,@ Hand",
      "Spine,@ Thigh,@ Calf,@ Foot",
    ].map((chain) => each(chain, "Bip001 $&")),
    ours: each(
      "Pelvis,Spine,Spine1,Neck,Head,@ UpperArm,@ Forearm,@ Hand,@ Thigh,@ Calf,@ Foot",
      "Bip001 $&",
    ),
  },
};
const OURS = "hips,spine,chest,neck,head,@UpperArm,@LowerArm,@Hand,@UpperLeg,@LowerLeg,@Foot";

test.each(Object.entries(FAMILIES))("a %s skeleton is mapped to ours", (_family, { chains, sides, ours }) => {
  const bones = skeleton(chains, sides);
  const mapped = mapHumanoid(bones);
  for (const [index, side] of ["left", "right"].entries()) {
    const names = OURS.replaceAll("@", side)
      .split(",")
      .map((bone) => bones[mapped.get(bone)]?.name);
    expect(names.join()).toBe(ours.replaceAll("@", sides[index]));
  }
});

test("a bone that we lack is carried by the one above it, and a collar bone by the chest", () => {
  const bones = skeleton(FAMILIES.Biped.chains, ["L", "R"]);
  const carriers = carriersOf(bones, mapHumanoid(bones));
  const carrierOf = (name: string) => carriers[bones.findIndex((bone) => bone.name === `Bip001 ${name}`)];
  expect([carrierOf("HeadNub"), carrierOf("L Clavicle")]).toEqual(["head", "chest"]);
});

test("a refusal names the missing bones", () => {
  expect(() => mapHumanoid(skeleton(FAMILIES.Mixamo.chains.slice(0, 2), ["Left", "Right"]))).toThrow(
    "Missing bones: left upper leg, left lower leg, left foot, right upper leg, right lower leg, right foot.",
  );
});
