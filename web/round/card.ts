import type { GolferView } from "../../shared/protocol/golf-view.ts";

const NINE = 9;

/** A run of up to nine holes on a card, by their places in the playing order. */
export interface Nine {
  label: string;
  from: number;
  to: number;
}

export function splitIntoNines(holes: number): Nine[] {
  return Array.from({ length: Math.ceil(holes / NINE) }, (_, index) => {
    const from = index * NINE;
    return {
      label: (index % 2 === 0 ? "Out" : "In") + (index < 2 ? "" : ` ${Math.floor(index / 2) + 1}`),
      from,
      to: Math.min(holes, from + NINE),
    };
  });
}

export type Mark = "eagle" | "birdie" | "par" | "bogey" | "double";

/** How a score is ringed: two circles for an eagle or better, two squares for a double bogey or worse. */
export function markFor(strokes: number, par: number): Mark {
  if (strokes === par) return "par";
  if (strokes < par) return strokes === par - 1 ? "birdie" : "eagle";
  return strokes === par + 1 ? "bogey" : "double";
}

type Ranked = Pick<GolferView, "rank" | "retired">;

/** As on a leaderboard: T2 for a shared second place, and a dash for a card that was not handed in. */
export function formatRank(golfer: Ranked, field: Ranked[]): string {
  if (golfer.retired) return "–";
  const shared = field.filter(({ rank, retired }) => rank === golfer.rank && !retired).length > 1;
  return `${shared ? "T" : ""}${golfer.rank}`;
}
