import { ballOf, type Round, type Seat } from "./fold.ts";

export interface Standing {
  golfer: Seat;
  /** Strokes on each hole in playing order; 0 for a hole that is not finished. */
  card: number[];
  total: number;
  /** Over the holes that are finished. */
  toPar: number;
  /** Ties share a rank, and the next rank is skipped: 1, 1, 3. */
  rank: number;
}

/** One for each golfer, in the order they joined. A card with holes missing ranks below every fuller one. */
export function standingsOf(round: Round): Standing[] {
  const cards = round.golfers.map((golfer) => {
    const card = round.holes.map((_, hole) => {
      const ball = ballOf(round, golfer, hole);
      return ball?.ending ? ball.strokes : 0;
    });
    const total = card.reduce((sum, strokes) => sum + strokes, 0);
    const par = round.holes.reduce((sum, hole, index) => sum + (card[index] ? hole.par : 0), 0);
    const missed = card.filter(
      (strokes, hole) => strokes === 0 && (hole < round.hole || golfer.retired),
    ).length;
    return { golfer, card, total, toPar: total - par, missed };
  });
  return cards.map(({ missed, ...standing }) => {
    const ahead = cards.filter((other) => (other.missed - missed || other.toPar - standing.toPar) < 0);
    return { ...standing, rank: ahead.length + 1 };
  });
}
