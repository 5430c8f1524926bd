import type { Look } from "../../../shared/twin/look.ts";

export const SKIN_COLOURS: Record<Look["skin"], string> = {
  tan: "#e3a877",
  fair: "#f7cfb4",
  olive: "#c69a68",
  brown: "#9c6641",
  deep: "#6b432e",
};

export const HAIR_COLOURS: Record<Look["hairColour"], string> = {
  brown: "#63402a",
  black: "#26222b",
  blond: "#e9c268",
  red: "#c2522b",
  grey: "#bfc2c8",
};

export const TOP_COLOURS: Record<Look["top"], string> = {
  coral: "#ff6f59",
  sea: "#22a6d6",
  sun: "#ffc83d",
  mint: "#74e0b8",
  navy: "#28467c",
  white: "#f4f3ee",
  plum: "#9552ad",
};
