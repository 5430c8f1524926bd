import type { Ground, Surface } from "../../course/model.ts";
import type { Point, Point3 } from "../../geometry.ts";

/** Metres; the least that the Rules of Golf allow. */
export const BALL_RADIUS = 0.02135;
/** Metres; half of 4¼ inches. */
export const CUP_RADIUS = 0.053975;
/** Metres; a seven-foot flagstick, ½ inch thick. */
export const FLAGSTICK = { height: 2.13, radius: 0.00635 } as const;

/** A launch, in m/s, degrees and rpm. Direction is relative to the aim. Positive direction and side spin go right. */
export interface BallData {
  speed: number;
  takeoffAngle: number;
  directionAngle: number;
  backSpin: number;
  sideSpin: number;
}

/** One value for each of a launch's five numbers. */
export function eachNumber<Value>(make: (field: keyof BallData) => Value): Record<keyof BallData, Value> {
  return {
    speed: make("speed"),
    takeoffAngle: make("takeoffAngle"),
    directionAngle: make("directionAngle"),
    backSpin: make("backSpin"),
    sideSpin: make("sideSpin"),
  };
}

/** The lowest and highest of each number, wider than anything that a golfer has hit. */
export const LAUNCH_LIMITS: Record<keyof BallData, readonly [number, number]> = {
  speed: [0.05, 110],
  takeoffAngle: [-20, 85],
  directionAngle: [-90, 90],
  backSpin: [-8_000, 16_000],
  sideSpin: [-10_000, 10_000],
};

export interface Conditions {
  /** The air's velocity in m/s: the way it blows towards. */
  wind: Point;
  /** kg/m³. */
  airDensity: number;
  /** Green speed, in feet. */
  stimp: number;
  /** 0 is sodden, 0.5 everyday and 1 baked hard. */
  firmness: number;
}

/** Still air at sea level and 25 °C, over everyday turf. */
export const STANDARD_CONDITIONS: Conditions = {
  wind: { x: 0, z: 0 },
  airDensity: 1.184,
  stimp: 10,
  firmness: 0.5,
};

/**
 * The coefficients of the air, all positive. The formulas are in docs/physics.md. "Slow" is below the drag crisis,
 * where dimples no longer keep the flow attached.
 */
export type AirModel = {
  /** Cd of a fast ball with no spin, and with a great deal. */
  drag: number;
  spinDrag: number;
  /** The spin ratio that is halfway from none to a great deal. */
  spinKnee: number;
  /** The Cl that the first little spin gives a fast ball. */
  firstLift: number;
  /** How that grows with more spin, and how soon it levels off. */
  lift: number;
  liftLimit: number;
  /** The Reynolds number of the drag crisis, in units of 10⁵. */
  crisis: number;
  /** Cd of a slow ball with no spin, and with a great deal. */
  slowDrag: number;
  slowSpinDrag: number;
  /** A slow ball's lift over a fast one's, with little spin and with a great deal. */
  slowLift: number;
  slowSpinLift: number;
};

export interface Shot {
  ground: Ground;
  from: Point;
  /** A bearing. */
  aim: number;
  /** As the ball leaves the club, after the lie has had its say. */
  ball: BallData;
  conditions: Conditions;
  /** Where the cup is cut, if there is one. */
  pin?: Point;
  /** Coefficients on trial in a fit, in place of the shipped ones. */
  air?: AirModel;
}

/** The ball's centre as seconds, x, y, z, seconds, x… rounded to 3 decimals. Straight lines join the samples. */
export type Path = number[];

/** Something that the ball met, for sounds, effects and cameras. */
export interface Contact extends Point3 {
  time: number;
  with: Surface | "trunk" | "crown" | "flagstick" | "cup";
  speed: number;
}

/** What a launch monitor would show: metres, degrees and seconds. Offline is at landing, right of the aim. */
export interface Figures {
  carry: number;
  total: number;
  apex: number;
  offline: number;
  landingAngle: number;
  hangTime: number;
}

export interface ShotResult {
  /** Whether a resting ball is in bounds is for the rules to say. */
  ending: "rest" | "holed" | "water";
  end: Point3;
  path: Path;
  contacts: Contact[];
  figures: Figures;
}
