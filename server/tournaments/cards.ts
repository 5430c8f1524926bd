import { isDeepStrictEqual } from "node:util";
import { standingsOf } from "../../shared/golf/round/card.ts";
import type { BallInPlay, Round, Seat } from "../../shared/golf/round/model.ts";
import { sideOf } from "../../shared/golf/round/sides.ts";
import { sum } from "../../shared/numbers.ts";
import type { TournamentCard } from "../store/tournament-cards.ts";

function withdrewOnTheTee({ holes }: Round, { id, retired }: Seat): boolean {
  return retired && holes.every(({ balls }) => !balls[id]?.strokes);
}

/** Undefined outside a tournament, and before the start. Someone who retires without a stroke has no card. */
export function cardsOf(round: Round): TournamentCard[] | undefined {
  if (!round.settings.tournament || round.phase === "waiting") return undefined;
  return standingsOf(round)
    .filter(({ golfer }) => !withdrewOnTheTee(round, golfer))
    .map(({ golfer: { userId, side, retired }, card, merit, score, given }) => ({
      userId,
      side,
      strokes: card,
      merit,
      score,
      given: sum(given),
      retired,
      recorded: round.phase === "finished",
    }));
}

/** The cards to store, or undefined if nothing on them has changed, as after most strokes. */
export function changedCards(before: Round, after: Round): TournamentCard[] | undefined {
  const cards = cardsOf(after);
  return isDeepStrictEqual(cards, cardsOf(before)) ? undefined : cards;
}

/** Scores a card again with the admin's strokes. A hole that they left alone keeps its ending, such as a pick-up. */
export function correctCard(round: Round, card: TournamentCard, strokes: number[]): TournamentCard {
  const golfer = round.golfers.find(({ userId }) => userId === card.userId);
  if (!golfer) throw new Error("A card's golfer is not in its round.");
  const side = sideOf(round, golfer);
  const holes = round.holes.map((hole, index) => {
    const score = strokes[index] ?? 0;
    if (score === card.strokes[index]) return hole;
    const ball: BallInPlay = {
      lie: { ...hole.pin, surface: "green" },
      previous: null,
      strokes: score,
      ending: score > 0 ? "holed" : null,
      offered: false,
    };
    return { ...hole, balls: { ...hole.balls, ...Object.fromEntries(side.map(({ id }) => [id, ball])) } };
  });
  const isWhole = holes.every((_, index) => strokes[index]);
  const golfers = round.golfers.map((seat) =>
    seat === golfer && isWhole ? { ...seat, retired: false, retiredOn: null } : seat,
  );
  // Every hole is behind a golfer whose round is over, so a score that was struck out counts as missed.
  const corrected = cardsOf({ ...round, golfers, holes, hole: holes.length });
  return corrected?.find(({ userId }) => userId === card.userId) ?? card;
}
