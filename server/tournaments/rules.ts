import type { RoundEvent } from "../../shared/golf/round/events.ts";
import type { Round } from "../../shared/golf/round/model.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { Refusal } from "../../shared/refusal.ts";
import type { Store } from "../store/store.ts";

async function requireEntry(store: Store, watchCode: string, users: string[]): Promise<void> {
  const tournament = await store.tournaments.find("watch_code", watchCode);
  if (!tournament || users.length === 0) return;
  if (tournament.closed) throw new Refusal("wrong_phase", `The event “${tournament.name}” is closed.`);
  const holder = await store.tournaments.holderAmong(tournament.id, users);
  if (holder !== undefined) {
    throw new Refusal("conflict", `${holder} already has a card in this event. Each golfer plays it once.`);
  }
  if ((await store.tournaments.countCards(tournament.id)) + users.length > LIMITS.golfersInTournament) {
    throw new Refusal("round_full", `The event is full: it takes ${LIMITS.golfersInTournament} golfers.`);
  }
}

/** Refuses what a round may not do while it is part of a tournament. `round` is as it stands before the events. */
export async function enforceTournament(
  store: Store,
  { id, round }: { id: string; round: Round },
  events: readonly RoundEvent[],
): Promise<void> {
  const watchCode = round.settings.tournament;
  if (!watchCode) return;
  for (const event of events) {
    if (event.type === "tuned") throw new Refusal("forbidden", "Nobody is tuned in an event.");
    if (event.type === "joined") {
      if (event.golfer.bot) throw new Refusal("forbidden", "Bots do not play in an event.");
      await requireEntry(store, watchCode, [event.golfer.userId]);
    }
    if (event.type === "started") {
      await requireEntry(
        store,
        watchCode,
        round.golfers.map(({ userId }) => userId),
      );
    }
    if (event.type === "stroke" && event.source === "typed") {
      if ((await store.tournaments.find("watch_code", watchCode))?.typedLaunches === false) {
        throw new Refusal("forbidden", "This event takes no typed launches. Swing, or use a launch monitor.");
      }
    }
    if (event.type === "voided" && event.reason === "misread") {
      const stroke = (await store.rounds.load(id))[event.stroke - 1];
      if (stroke?.type !== "stroke" || stroke.source !== "monitor") {
        throw new Refusal("forbidden", "In an event, only a launch monitor's misread can be voided.");
      }
    }
  }
}
