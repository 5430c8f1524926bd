import { FOOT, MPH, YARD } from "../../shared/units.ts";

export type Units = "yards" | "metres";

const HOUR = 3600;

/** `short` is for putts and heights: feet, or metres with a decimal. */
export function formatDistance(metres: number, units: Units, { short }: { short?: boolean } = {}): string {
  if (units === "metres")
    return `${short ? (Math.round(metres * 10) / 10).toFixed(1) : Math.round(metres)} m`;
  return short ? `${Math.round(metres / FOOT)} ft` : `${Math.round(metres / YARD)} yd`;
}

export function formatSpeed(metresPerSecond: number, units: Units): string {
  return units === "yards"
    ? `${Math.round(metresPerSecond / MPH)} mph`
    : `${Math.round((metresPerSecond * HOUR) / 1000)} km/h`;
}
