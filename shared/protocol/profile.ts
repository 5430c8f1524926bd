import type { ClubId } from "../golf/clubs.ts";

/** One golfer's play in one round, counted from its log. It is kept with the round's record. */
export interface RoundStatistics {
  /** Tee shots on par 4s and 5s. */
  fairways: { hit: number; of: number };
  /** Greens in regulation. */
  greens: { hit: number; of: number };
  /** Over the holes that were holed out or given. */
  putts: { count: number; holes: number };
  /** Metres, for each full swing. */
  shots: { club: ClubId; carry: number; total: number }[];
}
