export type Units = "yards" | "metres";

const YARD = 0.9144;
const FOOT = YARD / 3;
const MILE = 1760 * YARD;
const HOUR = 3600;

/** `short` is for putts and heights: feet, or metres with a decimal. */
export function formatDistance(metres: number, units: Units, { short }: { short?: boolean } = {}): string {
  if (units === "metres")
    return `${short ? (Math.round(metres * 10) / 10).toFixed(1) : Math.round(metres)} m`;
  return short ? `${Math.round(metres / FOOT)} ft` : `${Math.round(metres / YARD)} yd`;
}

export function formatSpeed(metresPerSecond: number, units: Units): string {
  const metresPerHour = metresPerSecond * HOUR;
  return units === "yards"
    ? `${Math.round(metresPerHour / MILE)} mph`
    : `${Math.round(metresPerHour / 1000)} km/h`;
}

/** As on a leaderboard: E for level par, and a true minus sign. */
export function formatToPar(strokes: number): string {
  if (strokes === 0) return "E";
  return strokes > 0 ? `+${strokes}` : `−${-strokes}`;
}
