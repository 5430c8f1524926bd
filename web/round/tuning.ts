import type { Tuning } from "../../shared/golf/ball/tuning.ts";

export const MULTIPLIERS: readonly { key: keyof Tuning; label: string }[] = [
  { key: "speed", label: "Ball speed" },
  { key: "takeoffAngle", label: "Launch angle" },
  { key: "directionAngle", label: "Direction" },
  { key: "backSpin", label: "Backspin" },
  { key: "sideSpin", label: "Side spin" },
];

export function formatMultiplier(multiplier: number): string {
  return `×\u00a0${Number(multiplier.toFixed(2))}`;
}
