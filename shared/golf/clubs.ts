/** The bag, longest club first. */
export const CLUB_IDS = [
  "DR",
  "3W",
  "5W",
  "4H",
  "5I",
  "6I",
  "7I",
  "8I",
  "9I",
  "PW",
  "GW",
  "SW",
  "LW",
  "PT",
] as const;
export type ClubId = (typeof CLUB_IDS)[number];
