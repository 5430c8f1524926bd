import type { Database } from "./tables.ts";

/** What the board needs of one golfer's round. */
export interface TournamentCard {
  userId: string;
  side: string;
  /** By hole in playing order; 0 for a hole with no score. */
  strokes: number[];
  merit: number[];
  score: string;
  given: number;
  retired: boolean;
  /** The round is over, so the golfer has a record unless the admin has deleted it. */
  recorded: boolean;
}

/** Part of a round's creation. `watchCode` is the tournament's. */
export async function enterRound(database: Database, round: string, watchCode: string): Promise<void> {
  // An update that changes nothing, so that it cannot be deleted meanwhile.
  const tournament = await database
    .updateTable("tournaments")
    .set(({ ref }) => ({ closed: ref("closed") }))
    .where("watch_code", "=", watchCode)
    .returning("id")
    .executeTakeFirst();
  if (!tournament) return;
  await database
    .insertInto("tournament_rounds")
    .values({ round_id: round, tournament_id: tournament.id, waiting: 1 })
    .execute();
}

/** Part of a started round's append. A golfer's card from another round is never replaced. */
export async function replaceCards(
  database: Database,
  round: string,
  cards: TournamentCard[],
): Promise<void> {
  const entry = await database
    .updateTable("tournament_rounds")
    .set({ waiting: 0 })
    .where("round_id", "=", round)
    .returning("tournament_id")
    .executeTakeFirst();
  if (!entry) return;
  const golfers = cards.map(({ userId }) => userId);
  await database
    .deleteFrom("tournament_cards")
    .where("tournament_id", "=", entry.tournament_id)
    .where("round_id", "=", round)
    .$if(golfers.length > 0, (query) => query.where("user_id", "not in", golfers))
    .execute();
  if (cards.length === 0) return;
  await database
    .insertInto("tournament_cards")
    .values(
      cards.map((card) => ({ ...entry, user_id: card.userId, round_id: round, card: JSON.stringify(card) })),
    )
    .onConflict((conflict) =>
      conflict
        .columns(["tournament_id", "user_id"])
        .doUpdateSet(({ ref }) => ({ card: ref("excluded.card") }))
        .where("tournament_cards.round_id", "=", round),
    )
    .execute();
}
