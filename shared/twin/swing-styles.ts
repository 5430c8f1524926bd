import type { Vector } from "./skeleton.ts";

export const SWING_KINDS = ["full", "iron", "pitch", "putt"] as const;
export type SwingKind = (typeof SWING_KINDS)[number];

/** A position in a swing, as a coach would give it. Angles are in degrees, and positive towards the target. */
export interface Position {
  time: number;
  hipTurn: number;
  shoulderTurn: number;
  headTurn: number;
  /** The spine's tilt towards the ball. */
  bend: number;
  /** The spine's tilt away from the target. */
  lean: number;
  /** Metres that the hips have moved towards the target. */
  shift: number;
  /** Metres that the hips have sunk. */
  sink: number;
  /** How far the trail heel is raised. */
  heel: number;
  /** How far round their plane the hands are, from its bottom. */
  arc: number;
  /** The slope of the hands' plane. */
  handPlane: number;
  /** How far from the chest the hands are, as a share of the arms' reach. */
  width: number;
  /** How far the shaft is ahead of the hands. */
  hinge: number;
  /** The slope of the shaft's plane. */
  shaftPlane: number;
}

export interface Stance {
  ball: Vector;
  /** Metres from the lead hand to the middle of the clubhead. */
  clubLength: number;
}

/** With the clubhead at the ball, the club's length settles the planes and the hinge. */
export type AtBall = Omit<Position, "handPlane" | "hinge" | "shaftPlane">;

export interface SwingStyle extends Stance {
  /** Metres between the toes. */
  spread: number;
  /** How far the clubface turns over as the shaft passes level. */
  release: number;
  address: AtBall;
  back: Position[];
  impact: AtBall;
  through: Position[];
}

type Body = [
  time: number,
  hipTurn: number,
  shoulderTurn: number,
  headTurn: number,
  bend: number,
  lean: number,
];
type Legs = [shift: number, sink: number, heel: number];

function atBall(body: Body, [shift, sink, heel]: Legs, arc: number, width = 1): AtBall {
  const [time, hipTurn, shoulderTurn, headTurn, bend, lean] = body;
  return { time, hipTurn, shoulderTurn, headTurn, bend, lean, shift, sink, heel, arc, width };
}

function position(
  body: Body,
  legs: Legs,
  [arc, handPlane, width]: [arc: number, handPlane: number, width: number],
  [hinge, shaftPlane]: [hinge: number, shaftPlane: number],
): Position {
  return { ...atBall(body, legs, arc, width), handPlane, hinge, shaftPlane };
}

const FULL: SwingStyle = {
  ball: [0.1, 0.02, 0.98],
  clubLength: 1.05,
  spread: 0.52,
  release: 80,
  address: atBall([0, 0, 0, 0, 33, 6], [0.02, 0.045, 0], 8),
  back: [
    position([0.26, -16, -42, -5, 33, 5], [0, 0.045, 0], [-44, 70, 1], [-28, 50]),
    position([0.42, -32, -74, -12, 32, 5], [-0.01, 0.045, 0], [-96, 60, 1], [-72, 54]),
    position([0.62, -42, -95, -18, 31, 6], [0.01, 0.045, 0], [-144, 62, 1], [-118, 54]),
    position([0.74, 2, -58, -12, 33, 9], [0.07, 0.065, 3], [-86, 58, 1], [-106, 50]),
    position([0.8, 26, -20, -6, 33, 12], [0.09, 0.055, 9], [-36, 68, 1], [-74, 49]),
  ],
  impact: atBall([0.85, 42, 14, 0, 31, 14], [0.11, 0.04, 18], 19),
  through: [
    position([0.91, 56, 56, 12, 29, 14], [0.13, 0.035, 32], [68, 62, 1], [36, 51]),
    position([1.01, 72, 86, 48, 22, 11], [0.16, 0.03, 52], [118, 56, 0.98], [84, 52]),
    position([1.2, 86, 108, 82, 11, 6], [0.19, 0.02, 70], [154, 54, 0.94], [132, 40]),
    position([1.55, 90, 115, 90, 6, 3], [0.2, 0.012, 76], [174, 44, 0.9], [140, 30]),
  ],
};

export const SWING_STYLES: Record<SwingKind, SwingStyle> = {
  full: FULL,
  iron: { ...FULL, ball: [0.06, 0.02, 0.88], clubLength: 0.98 },
  pitch: {
    ball: [0.02, 0.02, 0.76],
    clubLength: 0.93,
    spread: 0.38,
    release: 65,
    address: atBall([0, 4, 0, 0, 36, 4], [0.03, 0.045, 0], 7),
    back: [
      position([0.2, -8, -30, -3, 36, 3], [0.02, 0.045, 0], [-34, 76, 1], [-30, 58]),
      position([0.39, -20, -58, -8, 35, 3], [0.025, 0.045, 0], [-72, 68, 1], [-72, 59]),
      position([0.52, 10, -22, -4, 36, 6], [0.055, 0.05, 3], [-30, 76, 1], [-52, 58]),
    ],
    impact: atBall([0.6, 26, 8, 0, 35, 8], [0.075, 0.04, 8], 14),
    through: [
      position([0.72, 48, 52, 20, 31, 8], [0.09, 0.035, 26], [58, 68, 1], [22, 58]),
      position([1.1, 72, 84, 80, 16, 3], [0.11, 0.028, 56], [92, 58, 0.9], [58, 62]),
    ],
  },
  putt: {
    ball: [0.04, 0.02, 0.56],
    clubLength: 0.82,
    spread: 0.36,
    release: 0,
    address: atBall([0, 0, 0, 0, 44, 2], [0.01, 0.045, 0], 4, 0.95),
    back: [position([0.38, 0, -12, 0, 44, 2], [0.01, 0.045, 0], [-8, 83, 0.95], [-8, 68])],
    impact: atBall([0.6, 0, 1, 0, 44, 2], [0.01, 0.045, 0], 5, 0.95),
    through: [
      position([0.9, 0, 16, 4, 44, 2], [0.01, 0.045, 0], [20, 83, 0.95], [-3, 68]),
      position([1.4, 0, 17, 55, 43, 2], [0.01, 0.045, 0], [21, 83, 0.95], [-3, 68]),
    ],
  },
};
