import type { Turf } from "../../shared/course/model.ts";
import { levelShot } from "../../shared/golf/ball/level-shot.ts";
import { applyLie } from "../../shared/golf/ball/lie.ts";
import type { Figures } from "../../shared/golf/ball/model.ts";
import { applyTuning, isTuned, type Tuning } from "../../shared/golf/ball/tuning.ts";
import { carryOf, powerFor, totalOf } from "../../shared/golf/caddie.ts";
import type { ClubId } from "../../shared/golf/clubs.ts";
import { readCurve } from "../../shared/golf/curve.ts";
import { launchOf, MAX_POWER } from "../../shared/golf/swing.ts";

/** What one club does from one lie, in metres on level ground through still air. */
interface Yardage {
  carry(power: number): number;
  total(power: number): number;
  powerFor(carry: number): number;
}

/** The powers at which a tuned club is measured. */
const POWERS = [0, 0.03, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 1, MAX_POWER];
const measured = new Map<string, Yardage>();

/** A straight shot from a lie to level ground. */
export function flyLevel(club: ClubId, power: number, lie: Turf, tuning: Tuning, landing: Turf): Figures {
  return levelShot(applyLie(applyTuning(launchOf({ club, power, face: 0, shape: 0 }), tuning), lie), landing);
}

function measure(club: ClubId, surface: Turf, tuning: Tuning): Yardage {
  const shots = POWERS.map((power) => flyLevel(club, power, surface, tuning, "fairway"));
  const carries = shots.map(({ carry }) => carry);
  const totals = shots.map(({ total }) => total);
  return {
    carry: (power) => readCurve(POWERS, carries, power),
    total: (power) => readCurve(POWERS, totals, power),
    powerFor: (carry) => readCurve(carries, POWERS, carry),
  };
}

/** The caddie's figures, or for a tuned golfer their own. */
export function yardageOf(club: ClubId, surface: Turf, tuning: Tuning | undefined): Yardage {
  if (!tuning || !isTuned(tuning)) {
    return {
      carry: (power) => carryOf(club, power, surface),
      total: (power) => totalOf(club, power, surface),
      powerFor: (carry) => powerFor(club, carry, surface),
    };
  }
  const key = [club, surface, tuning.speed, tuning.takeoffAngle, tuning.backSpin].join();
  const yardage = measured.get(key) ?? measure(club, surface, tuning);
  measured.set(key, yardage);
  return yardage;
}
