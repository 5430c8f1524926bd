import { Vec3 } from "cannon-es";
import type { Clip } from "./pose.ts";
import { type Attitude, type Fist, type Foothold, type Posture, poseOf } from "./posture.ts";
import type { Heading } from "./reach.ts";
import type { Vector } from "./skeleton.ts";

const UPRIGHT: Attitude = [0, 0, 0];

function fist(at: Vector, along: Vector, back: Vector, elbow: Vector): Fist {
  return { at: new Vec3(...at), along: new Vec3(...along), back: new Vec3(...back), elbow };
}

/** A hand at the twin's side: 1 for the left, −1 for the right. */
function hanging(side: number, height: number, ahead: number): Fist {
  return fist([0.27 * side, height, ahead], [0, -1, 0.2 + ahead * 2], [side, 0, 0], [0.3 * side, 0, -1]);
}

function club(shaft: Vector): Heading {
  return [new Vec3(...shaft), Vec3.UNIT_X];
}

/** At ease, with the clubhead near the turf. `breath` runs from −1 to 1. */
function standing(breath: number): Posture {
  return {
    trunk: {
      root: [0.012 * breath, -0.005, 0],
      hips: [0, 1.5 * breath, 0],
      chest: [1 - breath, -breath, 0],
      head: [0, 0, 5 * breath],
    },
    feet: {
      left: { toe: [0.17, 0, 0.16], turn: 12, heel: 0 },
      right: { toe: [-0.17, 0, 0.16], turn: -12, heel: 0 },
    },
    fists: { left: hanging(1, 0.84, 0.1), right: hanging(-1, 0.825, 0.05) },
    club: club([0.12, -0.75, 0.65]),
  };
}

/** With the club over the shoulder. `phase` is in radians, and a turn of it is two steps. */
function walking(phase: number): Posture {
  const stride = Math.cos(phase);
  const bob = -0.032 - 0.022 * Math.cos(2 * phase);
  const foot = (side: number): Foothold => {
    const [ahead, lift] = [side * stride, Math.max(0, -side * Math.sin(phase))];
    return {
      toe: [0.11 * side, 0.07 * lift + 0.04 * Math.max(0, ahead) ** 2, 0.12 + 0.3 * ahead],
      turn: 5 * side,
      heel: 20 * lift + (ahead < 0 ? 30 : -14) * ahead ** 2,
    };
  };
  return {
    trunk: { root: [0, bob, 0], hips: [2, 0, -7 * stride], chest: [4, 0, 5 * stride], head: UPRIGHT },
    feet: { left: foot(1), right: foot(-1) },
    fists: {
      left: fist([0.21, 1.36 + bob, 0.3], [-0.1, 0.8, 0.6], [1, 0, 0], [0.3, -1, -0.3]),
      right: hanging(-1, 0.85 + bob + 0.03 * stride, 0.05 + 0.2 * stride),
    },
    club: club([0.02, 0.52, -0.85]),
  };
}

/** Shading the eyes. */
function watching(): Posture {
  const rest = standing(0);
  return {
    ...rest,
    trunk: { ...rest.trunk, chest: [-2, 0, 0], head: [-8, 0, 0] },
    fists: { ...rest.fists, right: fist([-0.07, 1.73, 0.19], [1, 0.3, 0.2], [0, 1, 0], [-1, -0.3, 0.3]) },
  };
}

/** The club held high and a fist pumped, `height` metres off the ground or, if negative, crouched. */
function cheering(height: number): Posture {
  const { feet } = standing(0);
  const hop = ({ toe, turn }: Foothold): Foothold => ({
    toe: [toe[0], Math.max(0, height - 0.04), toe[2]],
    turn,
    heel: height > 0 ? 30 : 0,
  });
  return {
    trunk: { root: [0, height, 0], hips: UPRIGHT, chest: [-40 * height, 0, 0], head: [-12, 0, 0] },
    feet: { left: hop(feet.left), right: hop(feet.right) },
    fists: {
      left: fist([0.42, 1.86 + 1.6 * height, 0.14], [0.2, 1, 0.1], [1, 0, 0], [1, -0.5, 0]),
      right: fist([-0.38, 1.72 + 2.2 * height, 0.2], [-0.1, 1, 0.1], [-1, 0, 0], [-1, -1, 0]),
    },
    club: club([0.25, 0.92, -0.25]),
  };
}

/** Head hung and a hand on the hip. `shake` is the degrees that the head is turned. */
function slumped(shake: number): Posture {
  const rest = standing(0);
  return {
    ...rest,
    trunk: { root: [0, -0.03, -0.03], hips: [4, 0, 0], chest: [20, 0, 0], head: [44, 0, shake] },
    fists: {
      left: hanging(1, 0.8, 0.14),
      right: fist([-0.2, 0.99, 0.01], [0.7, -0.7, 0.1], [-1, 0, 0], [-1, 0, -0.4]),
    },
    club: club([0.12, -0.72, 0.68]),
  };
}

function timed(...keys: [time: number, posture: Posture][]): Clip {
  return { frames: keys.map(([time, posture]) => ({ time, ...poseOf(posture) })) };
}

function looped(seconds: number, steps: number, postureAt: (phase: number) => Posture): Clip {
  return {
    frames: Array.from({ length: steps + 1 }, (_, step) => ({
      time: (seconds * step) / steps,
      ...poseOf(postureAt((2 * Math.PI * (step % steps)) / steps)),
    })),
  };
}

/** What a twin does between swings, facing +z. `stand` and `walk` loop; the rest hold their last frame. */
export const MOVES: Record<"stand" | "walk" | "watch" | "celebrate" | "slump", Clip> = {
  stand: looped(4, 8, (phase) => standing(Math.sin(phase))),
  walk: looped(0.9, 12, walking),
  watch: timed([0, standing(0)], [0.5, watching()]),
  celebrate: timed(
    [0, standing(0)],
    [0.35, cheering(-0.12)],
    [0.5, cheering(0.13)],
    [0.6, cheering(0.17)],
    [0.82, cheering(-0.1)],
    [0.97, cheering(0.11)],
    [1.07, cheering(0.14)],
    [1.28, cheering(-0.07)],
    [1.6, cheering(-0.01)],
  ),
  slump: timed(
    [0, standing(0)],
    [0.6, slumped(0)],
    [0.85, slumped(20)],
    [1.2, slumped(-20)],
    [1.55, slumped(14)],
    [1.9, slumped(0)],
  ),
};
