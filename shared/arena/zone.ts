import type { Point } from "../geometry.ts";
import { clamp, lerp } from "../numbers.ts";
import { type Preset, TICK_RATE } from "./model.ts";

export interface Circle extends Point {
  radius: number;
}

export interface Zone extends Circle {
  phase: "still" | "warning" | "shrinking";
  /** Where it is going, from the warning until it gets there. */
  next: Circle | undefined;
  /** Seconds until this phase ends. */
  secondsLeft: number;
}

export const FIRST_ZONE: Circle = { x: -0.65, z: -1, radius: 6 };

/** In seconds of a classic match. */
const MOVES = [
  { warnsAt: 30, startsAt: 40, endsAt: 70, to: { x: -0.5, z: 1.1, radius: 2 } },
  { warnsAt: 110, startsAt: 120, endsAt: 135, to: { x: -0.5, z: 1.1, radius: 0 } },
];
const SPEED: Record<Preset, number> = { classic: 1, quick: 3 };

export function zoneAt(preset: Preset, tick: number): Zone {
  const time = (tick * SPEED[preset]) / TICK_RATE;
  let from = FIRST_ZONE;
  for (const { warnsAt, startsAt, endsAt, to } of MOVES) {
    if (time < endsAt) {
      const phase = time < warnsAt ? "still" : time < startsAt ? "warning" : "shrinking";
      const phaseEnd = { still: warnsAt, warning: startsAt, shrinking: endsAt }[phase];
      const share = clamp((time - startsAt) / (endsAt - startsAt), 0, 1);
      return {
        x: lerp(from.x, to.x, share),
        z: lerp(from.z, to.z, share),
        radius: lerp(from.radius, to.radius, share),
        phase,
        next: phase === "still" ? undefined : to,
        secondsLeft: (phaseEnd - time) / SPEED[preset],
      };
    }
    from = to;
  }
  return { ...from, phase: "still", next: undefined, secondsLeft: 0 };
}
