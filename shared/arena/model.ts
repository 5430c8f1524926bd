/** Steps a second. Lengths in the arena are zone units, and times are ticks unless they say otherwise. */
export const TICK_RATE = 60;
export const TICK_MS = 1000 / TICK_RATE;
export const SEATS = 8;

export const ANIMALS = ["crab", "penguin", "pig", "frog", "elephant", "duck", "rabbit", "turtle"] as const;
export type Animal = (typeof ANIMALS)[number];

export const PRESETS = ["classic", "quick"] as const;
export type Preset = (typeof PRESETS)[number];

/** A player's whole input is a sum of these. The boom is a press; the rest are held. */
export const BUTTON = { left: 1, right: 2, push: 4, stop: 8, boom: 16 } as const;
export const ALL_BUTTONS = 31;

/** Before any match, so that nothing is recent at the start. */
export const LONG_AGO: number = -10_000;
export const NOBODY = -1;

export interface Body {
  x: number;
  z: number;
  /** Units a second. */
  vx: number;
  vz: number;
  /** Radians clockwise from north (−z), from 0 up to 2π. */
  heading: number;
  /** What is being held down. */
  buttons: number;
  boomedAt: number;
  /** When a boom last sent it flying. */
  launchedAt: number;
  /** The seat that last bumped it, and when. Once it is out, this is who gets the knockout, or NOBODY. */
  bumpedBy: number;
  bumpedAt: number;
  /** The tick on which it went out; 0 while it is in. */
  outAt: number;
}

export interface World {
  /** Negative during the countdown. The first step of play makes tick 1. */
  tick: number;
  preset: Preset;
  /** By seat. */
  bodies: readonly Body[];
}
