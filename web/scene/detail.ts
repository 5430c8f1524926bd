import { createContext } from "react";
import type { Quality } from "./quality.ts";

/** What a quality setting pays for. */
export interface Detail {
  /** The least and most device pixels drawn for each CSS pixel. */
  pixelRatio: [number, number];
  /** Antialiasing, leaves, and the fine grain of turf and water. */
  rich: boolean;
  /** Scales how far the terrain's mesh may stray from the ground. */
  tolerance: number;
  /** Trees beyond the hole, which are only scenery. */
  distantTrees: number;
  /** Metres from the camera within which the rough has blades of grass. */
  grassReach: number;
}

export const DETAILS: Record<Quality, Detail> = {
  low: { pixelRatio: [0.6, 0.6], rich: false, tolerance: 3, distantTrees: 110, grassReach: 0 },
  medium: { pixelRatio: [1, 1.75], rich: true, tolerance: 1.5, distantTrees: 400, grassReach: 26 },
  high: { pixelRatio: [1, 2], rich: true, tolerance: 1, distantTrees: 700, grassReach: 40 },
};

export const DetailContext = createContext<Detail>(DETAILS.low);
