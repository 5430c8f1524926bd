import { standingsOf } from "../../shared/golf/round/card.ts";
import type { Round } from "../../shared/golf/round/fold.ts";
import { MAX_GOLFERS } from "../../shared/golf/round/settings.ts";
import type { Person } from "../../shared/protocol/people.ts";
import type { ScoreRecord } from "../../shared/protocol/records.ts";
import type { RoundSummary } from "../../shared/protocol/rounds.ts";

export function summaryOf(round: Round, people: ReadonlyMap<string, Person>): RoundSummary {
  const { mode, course, holes } = round.settings;
  const hostFirst = round.golfers.toSorted(
    (one, other) => Number(other.userId === round.host) - Number(one.userId === round.host),
  );
  return {
    mode,
    phase: round.phase,
    course,
    golfers: hostFirst.map(({ userId }) => people.get(userId)?.name ?? ""),
    seats: MAX_GOLFERS[mode],
    hole: round.phase === "waiting" ? 0 : round.hole + 1,
    holes: holes.length,
  };
}

/** The users who find the round among their own: those who hold its cards, and those who play them. */
export function membersOf(round: Round): string[] {
  const users = round.golfers.flatMap(({ controller, userId }) =>
    controller === null ? [] : [controller, userId],
  );
  return [...new Set(users)].filter((user) => !round.barred.includes(user));
}

/** One for each golfer of a finished round. Practice leaves none. */
export function recordsOf(id: string, round: Round, finishedAt: number): ScoreRecord[] {
  if (round.phase !== "finished" || round.settings.mode === "practice") return [];
  return standingsOf(round).map(({ golfer, card, rank }) => ({
    session_id: id,
    user_id: golfer.userId,
    map_id: round.settings.course,
    par_score: card,
    hole_count: card.length,
    player_count: round.golfers.length,
    mode_type: round.settings.mode,
    timestamp: new Date(finishedAt).toISOString(),
    rank,
  }));
}
