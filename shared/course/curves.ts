import { clamp } from "../numbers.ts";

/** Eases from 0 at `from` to 1 at `to`, level at both ends. `to` may be the smaller. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** The Catmull–Rom curve through four evenly spaced values, `share` of the way from second to third. */
export function cubic(first: number, second: number, third: number, fourth: number, share: number): number {
  const square = 2 * first - 5 * second + 4 * third - fourth;
  const cube = 3 * (second - third) + fourth - first;
  return second + 0.5 * share * (third - first + share * (square + share * cube));
}

/** How fast `cubic` rises, per unit of `share`. */
export function cubicRate(
  first: number,
  second: number,
  third: number,
  fourth: number,
  share: number,
): number {
  const square = 2 * first - 5 * second + 4 * third - fourth;
  const cube = 3 * (second - third) + fourth - first;
  return 0.5 * (third - first + share * (2 * square + 3 * share * cube));
}
