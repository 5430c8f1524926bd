import { clamp } from "../../numbers.ts";
import { type BallData, eachNumber, LAUNCH_LIMITS } from "./model.ts";

/** A multiplier for each number of a launch. */
export type Tuning = Record<keyof BallData, number>;

export const UNTUNED: Tuning = { speed: 1, takeoffAngle: 1, directionAngle: 1, backSpin: 1, sideSpin: 1 };
/** The lowest and highest multiplier. Speed may not be 0, but direction and spin may, to straighten every shot. */
export const TUNING_LIMITS: Record<keyof BallData, readonly [number, number]> = {
  speed: [0.25, 4],
  takeoffAngle: [0, 4],
  directionAngle: [0, 4],
  backSpin: [0, 4],
  sideSpin: [0, 4],
};

export function isTuned(tuning: Tuning): boolean {
  return Object.values(tuning).some((multiplier) => multiplier !== 1);
}

/** The result stays within what a launch can be. */
export function applyTuning(ball: BallData, tuning: Tuning): BallData {
  return eachNumber((field) => clamp(ball[field] * tuning[field], ...LAUNCH_LIMITS[field]));
}
