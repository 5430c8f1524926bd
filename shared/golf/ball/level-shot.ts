import type { Turf } from "../../course/model.ts";
import { flatGround } from "./flat.ts";
import { type AirModel, type BallData, type Conditions, type Figures, STANDARD_CONDITIONS } from "./model.ts";
import { simulateShot } from "./simulate.ts";

/** What a launch does on a level field, aimed north (towards −z). */
export function levelShot(
  ball: BallData,
  surface: Turf,
  conditions: Partial<Conditions> = {},
  air?: AirModel,
): Figures {
  return simulateShot({
    ground: flatGround(surface),
    from: { x: 0, z: 0 },
    aim: 0,
    ball,
    air,
    conditions: { ...STANDARD_CONDITIONS, ...conditions },
  }).figures;
}
