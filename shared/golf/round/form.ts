import { median, sum } from "../../numbers.ts";
import { CLUB_IDS, type ClubId } from "../clubs.ts";
import type { FullSwing, RoundStatistics, Tally } from "./statistics.ts";

/** Medians, in metres, which a topped shot or a half swing hardly moves. */
interface ClubDistance {
  club: ClubId;
  shots: number;
  carry: number;
  total: number;
}

/** A golfer's play over several rounds. */
export interface Summary extends Pick<RoundStatistics, "fairways" | "greens" | "putts"> {
  /** In the order of the bag. */
  clubs: Record<FullSwing["source"], ClubDistance[]>;
}

/** Strokes to par over 18 holes, at the rate of these rounds. Every hole weighs the same. */
export function toParPer18(rounds: readonly { holes: number; toPar: number }[]): number {
  return (18 * sum(rounds.map(({ toPar }) => toPar))) / sum(rounds.map(({ holes }) => holes));
}

function distancesOf(swings: readonly FullSwing[], source: FullSwing["source"]): ClubDistance[] {
  return CLUB_IDS.flatMap((club) => {
    const shots = swings.filter((shot) => shot.club === club && shot.source === source);
    if (shots.length === 0) return [];
    const typical = (figure: "carry" | "total"): number => median(shots.map((shot) => shot[figure]));
    return { club, shots: shots.length, carry: typical("carry"), total: typical("total") };
  });
}

function addUp(tallies: readonly Tally[]): Tally {
  return { hit: sum(tallies.map(({ hit }) => hit)), of: sum(tallies.map(({ of }) => of)) };
}

export function summarise(rounds: readonly RoundStatistics[]): Summary {
  const swings = rounds.flatMap(({ shots }) => shots);
  return {
    fairways: addUp(rounds.map(({ fairways }) => fairways)),
    greens: addUp(rounds.map(({ greens }) => greens)),
    putts: {
      count: sum(rounds.map(({ putts }) => putts.count)),
      holes: sum(rounds.map(({ putts }) => putts.holes)),
    },
    clubs: { swing: distancesOf(swings, "swing"), monitor: distancesOf(swings, "monitor") },
  };
}
