import { Refusal } from "../../refusal.ts";
import { ballOf } from "./balls.ts";
import type { RoundEvent } from "./events.ts";
import { FORMAT_RULES } from "./formats/formats.ts";
import { isInMatch } from "./formats/match.ts";
import { choicesOf } from "./formats/scramble.ts";
import type { Round, Seat } from "./model.ts";
import { isBayRound, requireGolfer, requireHost, requireUnfinished, requireWaiting } from "./seating.ts";
import { drawSides, sideOf, sidesOf } from "./sides.ts";

type Concession =
  { what: "stroke"; golfer: string } | { what: "hole" | "match"; golfer?: string | undefined };

/** Why these golfers cannot start in the round's format, if they cannot. */
export function objectionTo(round: Round): string | undefined {
  return FORMAT_RULES[round.settings.format].objection?.(sidesOf(drawSides(round)));
}

export function requireSides(round: Round): void {
  const objection = objectionTo(round);
  if (objection) throw new Refusal("invalid", objection);
}

/** Before the start, or on the hole where a late golfer joined. A bay has no waiting room, so it has the first hole. */
export function maySetHandicap(
  round: Pick<Round, "phase" | "hole"> & Parameters<typeof isBayRound>[0],
  { joinedOn }: Pick<Seat, "joinedOn">,
): boolean {
  return round.phase === "waiting" || joinedOn === round.hole || (round.hole === 0 && isBayRound(round));
}

/** The handicaps and teams that a new round's golfers had in the one before. Bots are matched in their order. */
export function carryOver(round: Round, before: readonly Seat[]): RoundEvent[] {
  const bots = (golfers: readonly Seat[]): Seat[] => golfers.filter(({ bot }) => bot !== null);
  return round.golfers.flatMap((golfer) => {
    const was = golfer.bot
      ? bots(before)[bots(round.golfers).indexOf(golfer)]
      : before.find(({ userId }) => userId === golfer.userId);
    const { handicap, team } = was ?? golfer;
    const events: RoundEvent[] = [];
    if (handicap !== golfer.handicap) events.push({ type: "handicapSet", golfer: golfer.id, handicap });
    if (team !== golfer.team) events.push({ type: "teamChosen", golfer: golfer.id, team });
    return events;
  });
}

export function setHandicap(round: Round, user: string, golferId: string, handicap: number): RoundEvent[] {
  requireHost(round, user);
  requireUnfinished(round);
  const golfer = requireGolfer(round, golferId);
  if (!maySetHandicap(round, golfer)) requireWaiting(round);
  return golfer.handicap === handicap ? [] : [{ type: "handicapSet", golfer: golfer.id, handicap }];
}

/** The host may move anyone, and a user the golfers on their own device. */
export function chooseTeam(round: Round, user: string, golferId: string, team: number): RoundEvent[] {
  requireWaiting(round);
  const golfer = requireGolfer(round, golferId);
  if (golfer.controller !== user) requireHost(round, user);
  return golfer.team === team ? [] : [{ type: "teamChosen", golfer: golfer.id, team }];
}

/** Anyone on a scramble team may choose for it. */
export function chooseBall(round: Round, user: string, golferId: string): RoundEvent {
  const golfer = requireGolfer(round, golferId);
  if (!sideOf(round, golfer).some(({ controller, retired }) => controller === user && !retired))
    throw new Refusal("forbidden", "You can only choose your own team's ball.");
  if (!choicesOf(round).flat().includes(golfer))
    throw new Refusal("wrong_phase", "A ball is chosen once the whole team has played.");
  return { type: "ballChosen", golfer: golfer.id };
}

/** Rule 3.2b. For a stroke, `golfer` is the opponent who is given it; otherwise it is whose side gives up. */
export function concede(
  round: Round,
  user: string,
  { what, golfer: golferId }: Concession,
): Extract<RoundEvent, { type: "strokeConceded" | "conceded" }> {
  if (round.settings.format !== "match") throw new Refusal("invalid", "Only match play has concessions.");
  if (round.phase !== "playing") throw new Refusal("wrong_phase", "The match is not being played.");
  const own = round.golfers.filter(
    (golfer) => golfer.controller === user && !golfer.retired && isInMatch(golfer),
  );
  if (what === "stroke") {
    const opponent = requireGolfer(round, golferId);
    if (!isInMatch(opponent) || !own.some(({ side }) => side !== opponent.side))
      throw new Refusal("forbidden", "Only an opponent can concede a stroke.");
    if (opponent.retired || ballOf(round, opponent)?.ending)
      throw new Refusal("wrong_phase", "That golfer has finished the hole.");
    return { type: "strokeConceded", golfer: opponent.id };
  }
  const [[golfer] = [], otherSide] = sidesOf(own.filter(({ id }) => (golferId ?? id) === id));
  if (!golfer) throw new Refusal("forbidden", "You can only concede for your own side.");
  if (otherSide)
    throw new Refusal("invalid", "golfer: both sides play on your device, so name the one that concedes");
  if (what === "hole" && round.holes[round.hole]?.concededBy)
    throw new Refusal("wrong_phase", "The hole has been conceded already.");
  return { type: "conceded", golfer: golfer.id, what };
}
