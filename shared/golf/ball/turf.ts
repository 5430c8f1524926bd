import type { Vec3 } from "cannon-es";
import type { Ground, Turf } from "../../course/model.ts";
import { lerp } from "../../numbers.ts";
import type { Conditions } from "./model.ts";

interface TurfModel {
  /** Scales the restitution that Penner measured on a green. */
  spring: number;
  /** Degrees that the pitch mark's front wall leans back, for each m/s of impact into the ground. */
  crater: number;
  /** The share of its speed and spin that a landing ball keeps after pushing through the grass or sand. */
  keep: number;
  /** Sliding friction. */
  friction: number;
  /** What a Stimpmeter would read on an everyday course, in feet. */
  stimp: number;
}

export const TURF_MODELS: Record<Turf, TurfModel> = {
  tee: { spring: 0.85, crater: 0.85, keep: 0.86, friction: 0.38, stimp: 6.2 },
  fairway: { spring: 0.8, crater: 0.8, keep: 0.84, friction: 0.38, stimp: 5.7 },
  rough: { spring: 0.6, crater: 1, keep: 0.66, friction: 0.55, stimp: 1.5 },
  sand: { spring: 0.25, crater: 2.2, keep: 0.4, friction: 0.7, stimp: 0.9 },
  fringe: { spring: 0.8, crater: 1, keep: 0.86, friction: 0.4, stimp: 6.5 },
  green: { spring: 0.85, crater: 1.2, keep: 0.88, friction: 0.4, stimp: 10 },
  path: { spring: 4, crater: 0, keep: 0.97, friction: 0.5, stimp: 16 },
};

/** What a Stimpmeter reads on this turf today. The fringe follows the green, and the rest follows firmness. */
export function stimpOf(turf: Turf, { stimp, firmness }: Conditions): number {
  const everyday = TURF_MODELS[turf].stimp;
  if (turf === "green" || turf === "fringe") return (everyday * stimp) / TURF_MODELS.green.stimp;
  return turf === "path" ? everyday : everyday * lerp(0.7, 1.3, firmness);
}

/** Writes the ground's upward unit normal. */
export function normalAt(ground: Ground, place: Vec3, target: Vec3): void {
  const slope = ground.slopeAt(place.x, place.z);
  target.set(-slope.x, 1, -slope.z);
  target.normalize();
}
