import type { Round, Seat } from "./model.ts";
import { type Format, MAX_TEAMS } from "./settings.ts";

const TEAMS = Array.from({ length: MAX_TEAMS }, (_, index) => index + 1);

/** Two golfers play a match as singles; more play it as two teams, each counting its better ball. */
export function hasTeams(format: Format, golfers: number): boolean {
  return format === "scramble" || (format === "match" && golfers > 2);
}

function teamSide(team: number): string {
  return `team${team}`;
}

/** The golfers as they start. */
export function drawSides({ golfers, settings }: Round): Seat[] {
  const inTeams = hasTeams(settings.format, golfers.length);
  return golfers.map((golfer) => ({ ...golfer, side: inTeams ? teamSide(golfer.team) : golfer.id }));
}

/** Before the start golfers pair off as they come. A late one joins a scramble's smallest team, and otherwise plays alone. */
export function placeNewcomer(round: Round, id: string): Pick<Seat, "team" | "side" | "joinedOn"> {
  const size = (team: number): number =>
    round.golfers.filter((golfer) => golfer.team === team && !golfer.retired).length;
  if (round.phase === "waiting") {
    const open = round.settings.format === "match" ? TEAMS.slice(0, 2) : TEAMS;
    const team = open.find((each) => size(each) < 2) ?? (size(2) < size(1) ? 2 : 1);
    return { team, side: id, joinedOn: null };
  }
  const [team = 1] = TEAMS.filter((each) => size(each) > 0).sort((one, other) => size(one) - size(other));
  return { team, side: round.settings.format === "scramble" ? teamSide(team) : id, joinedOn: round.hole };
}

/** A golfer's side, that golfer and any who have retired included. */
export function sideOf(round: Round, { side }: Seat): Seat[] {
  return round.golfers.filter((golfer) => golfer.side === side);
}

/** The golfers of each side, in the order in which the sides joined. */
export function sidesOf(golfers: readonly Seat[]): Seat[][] {
  return [...new Set(golfers.map(({ side }) => side))].map((side) =>
    golfers.filter((golfer) => golfer.side === side),
  );
}
