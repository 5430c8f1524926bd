import { isTuned, type Tuning, UNTUNED } from "../ball/tuning.ts";
import { withBalls } from "./balls.ts";
import type { Golfer, HoleSetup, Lie, RoundEvent, Stroke } from "./events.ts";
import { takeBall } from "./formats/scramble.ts";
import { moveOn } from "./progress.ts";
import type { Putting } from "./putting.ts";
import type { Settings } from "./settings.ts";
import { drawSides, placeNewcomer, sideOf } from "./sides.ts";

export type Phase = "waiting" | "playing" | "finished";
/** A ball that was still in play when its hole was `conceded` has no score. */
export type Ending = "holed" | "gimme" | "pickedUp" | "maximum" | "conceded";

/** One golfer's ball on one hole. */
export interface BallInPlay {
  lie: Lie;
  /** Where its last stroke was played from; null until it leaves the tee. */
  previous: Lie | null;
  /** Penalties included. Once there is an ending, this is the score. */
  strokes: number;
  ending: Ending | null;
  /** In a scramble: it has been played, and waits for the team to choose a ball. */
  offered: boolean;
}

/** By golfer id. */
export type Balls = Readonly<Record<string, BallInPlay>>;

export interface PlayedHole extends HoleSetup {
  /** A golfer who did not play the hole has no ball on it. */
  balls: Balls;
  /** The side that gave the hole up, in a match. */
  concededBy?: string;
}

export interface Seat extends Golfer {
  /** Counts from 1. It matters only where the format has teams. */
  team: number;
  /** Golfers who share a score share a side. Sides are drawn at the start. */
  side: string;
  handicap: number;
  /** The index of the hole on which a late golfer joined. */
  joinedOn: number | null;
  /** The index of the hole on which the golfer retired. */
  retiredOn: number | null;
  retired: boolean;
  concededMatch: boolean;
  /** Has timed out, and has not played, taken relief or picked up since. */
  deferred: boolean;
  putting: Putting;
  tuning: Tuning;
  /** Has played a stroke with any multiplier but 1, which marks the card. */
  playedTuned: boolean;
  /** How many have been taken. */
  mulligans: number;
  /** The stroke that can still be taken back, with its hole and the balls that it changed as they lay before. */
  last: { seq: number; source: Stroke["source"]; hole: number; before: Balls } | null;
}

const NEW_SEAT: Omit<Seat, keyof Golfer | "team" | "side" | "joinedOn"> = {
  handicap: 0,
  retiredOn: null,
  retired: false,
  concededMatch: false,
  deferred: false,
  putting: "monitor",
  tuning: UNTUNED,
  playedTuned: false,
  mulligans: 0,
  last: null,
};

export interface Round {
  /** How many events have been folded. */
  seq: number;
  phase: Phase;
  host: string;
  settings: Settings;
  golfers: readonly Seat[];
  /** Users whom the host has removed. */
  barred: readonly string[];
  holes: readonly PlayedHole[];
  /** An index into `holes`. It stays on the last hole played once the round is finished. */
  hole: number;
  /** The id of the round that Play again led to. */
  next: string | null;
}

/** A round is a fold over its log, which begins with `created`. No physics runs: events hold the rulings. */
export function foldRound(events: readonly RoundEvent[]): Round {
  const [first, ...rest] = events;
  if (first?.type !== "created") throw new Error("A round's log must begin with its creation.");
  const { host, settings } = first;
  const created: Round = {
    seq: 1,
    phase: "waiting",
    host,
    settings,
    golfers: [],
    barred: [],
    holes: [],
    hole: 0,
    next: null,
  };
  return rest.reduce(applyEvent, created);
}

export function applyEvent(round: Round, event: RoundEvent): Round {
  return moveOn({ ...change(round, event), seq: round.seq + 1 });
}

export function ballOf(round: Round, golfer: Golfer, hole: number = round.hole): BallInPlay | undefined {
  return round.holes[hole]?.balls[golfer.id];
}

/** The balls that a golfer's stroke can change: their own, and in a scramble their team's. */
export function ballsAtStake(round: Round, golfer: Seat): Balls {
  return Object.fromEntries(
    sharingBall(round, golfer).flatMap((mate) => {
      const ball = ballOf(round, mate);
      return ball ? [[mate.id, ball]] : [];
    }),
  );
}

function sharingBall(round: Round, golfer: Seat): Seat[] {
  return round.settings.format === "scramble" ? sideOf(round, golfer) : [golfer];
}

export function maximumScore(round: Round, hole: HoleSetup): number {
  return hole.par + round.settings.maxOverPar;
}

function change(round: Round, event: RoundEvent): Round {
  switch (event.type) {
    case "created":
      throw new Error("A round is created only once.");
    case "configured":
      return { ...round, settings: event.settings };
    case "hostChanged":
      return { ...round, host: event.host };
    case "joined":
      return {
        ...round,
        golfers: [
          ...round.golfers,
          { ...event.golfer, ...NEW_SEAT, ...placeNewcomer(round, event.golfer.id) },
        ],
      };
    case "left":
      return leave(round, event.golfer, event.reason === "removed");
    case "started":
      return {
        ...round,
        phase: "playing",
        golfers: drawSides(round),
        holes: event.holes.map((hole) => ({ ...hole, balls: {} })),
      };
    case "stroke":
      return play(round, event);
    case "unplayable":
      return changeBall(
        changeSeat(pastRecall(round, event.golfer), event.golfer, { deferred: false }),
        event.golfer,
        (ball) => ({
          ...ball,
          lie: event.lie,
          strokes: ball.strokes + 1,
        }),
      );
    case "pickedUp":
      return changeBall(
        changeSeat(
          pastRecall(round, event.golfer),
          event.golfer,
          event.reason === "chosen" ? { deferred: false } : {},
        ),
        event.golfer,
        (ball, maximum) => ({
          ...ball,
          strokes: maximum,
          ending: "pickedUp",
          offered: false,
        }),
      );
    case "voided":
      return takeBack(round, event.golfer, event.reason === "mulligan");
    case "puttingChosen":
      return changeSeat(round, event.golfer, { putting: event.putting });
    case "tuned":
      return changeSeat(round, event.golfer, { tuning: event.tuning });
    case "handicapSet":
      return changeSeat(round, event.golfer, { handicap: event.handicap });
    case "teamChosen":
      return changeSeat(round, event.golfer, { team: event.team });
    case "ballChosen":
      return takeBall(round, inPlay(round, event.golfer).golfer);
    case "strokeConceded":
      return changeBall(pastRecall(round, event.golfer), event.golfer, (ball) => ({
        ...ball,
        strokes: ball.strokes + 1,
        ending: "gimme",
      }));
    case "conceded":
      return event.what === "hole"
        ? concedeHole(round, event.golfer)
        : changeSeat(allPastRecall(round), event.golfer, { concededMatch: true });
    case "deferred":
      return changeSeat(round, event.golfer, { deferred: true });
    case "playedAgain":
      return { ...round, next: event.round };
  }
}

function play(round: Round, stroke: Stroke): Round {
  const { golfer, ball } = inPlay(round, stroke.golfer);
  const seated = changeSeat(pastRecall(round, golfer.id), golfer.id, {
    deferred: false,
    playedTuned: golfer.playedTuned || isTuned(golfer.tuning),
    last: {
      seq: round.seq + 1,
      source: stroke.source,
      hole: round.hole,
      before: ballsAtStake(round, golfer),
    },
  });
  return changeBall(seated, golfer.id, () => ({
    ...afterStroke(ball, stroke),
    offered: round.settings.format === "scramble",
  }));
}

/** Once a ball has been acted on, no earlier stroke with it can be taken back. */
function pastRecall(round: Round, golferId: string): Round {
  const sharing = sharingBall(round, inPlay(round, golferId).golfer);
  return sharing.reduce((later, { id }) => changeSeat(later, id, { last: null }), round);
}

/** A concession cannot be withdrawn, so no stroke before it can be taken back. */
function allPastRecall(round: Round): Round {
  return { ...round, golfers: round.golfers.map((seat) => ({ ...seat, last: null })) };
}

function concedeHole(round: Round, golferId: string): Round {
  const { golfer, hole } = inPlay(round, golferId);
  const balls = { ...hole.balls };
  for (const { id, joinedOn } of round.golfers) {
    const ball = balls[id];
    if (ball && !ball.ending && joinedOn === null) balls[id] = { ...ball, ending: "conceded" };
  }
  return {
    ...allPastRecall(round),
    holes: round.holes.with(round.hole, { ...hole, balls, concededBy: golfer.side }),
  };
}

/** Play goes back to that stroke's hole. Whatever others have played since still stands. */
function takeBack(round: Round, golferId: string, isMulligan: boolean): Round {
  const golfer = round.golfers.find(({ id }) => id === golferId);
  const hole = golfer?.last && round.holes[golfer.last.hole];
  if (!golfer?.last || !hole) throw new Error(`The log voids a stroke that ${golferId} has not played.`);
  const balls = { ...hole.balls, ...golfer.last.before };
  return {
    ...changeSeat(round, golferId, { last: null, mulligans: golfer.mulligans + Number(isMulligan) }),
    phase: "playing",
    hole: Math.min(round.hole, golfer.last.hole),
    holes: round.holes.with(golfer.last.hole, { ...hole, balls }),
  };
}

function afterStroke(
  ball: BallInPlay,
  { from, ruling }: Pick<Stroke, "from" | "ruling">,
): Omit<BallInPlay, "offered"> {
  const { outcome, penalty, given = 1, lie } = ruling;
  return {
    lie,
    previous: from,
    strokes: ball.strokes + 1 + penalty + (outcome === "gimme" ? given : 0),
    ending: outcome === "holed" || outcome === "gimme" ? outcome : null,
  };
}

function leave(round: Round, golferId: string, removed: boolean): Round {
  const leaver = round.golfers.find(({ id }) => id === golferId);
  const barred =
    removed && leaver?.controller === leaver?.userId && leaver
      ? [...round.barred, leaver.userId]
      : round.barred;
  if (leaver?.retired) return { ...round, barred };
  if (round.phase !== "waiting")
    return { ...changeSeat(round, golferId, { retired: true, retiredOn: round.hole }), barred };
  return { ...round, barred, golfers: round.golfers.filter((golfer) => golfer !== leaver) };
}

function inPlay(round: Round, golferId: string): { golfer: Seat; hole: PlayedHole; ball: BallInPlay } {
  const golfer = round.golfers.find(({ id }) => id === golferId);
  const hole = round.holes[round.hole];
  const ball = golfer && ballOf(round, golfer);
  if (!golfer || !hole || !ball) throw new Error(`The log plays ${golferId}, who has no ball in play.`);
  return { golfer, hole, ball };
}

function changeSeat(round: Round, golferId: string, changes: Partial<Seat>): Round {
  return {
    ...round,
    golfers: round.golfers.map((golfer) => (golfer.id === golferId ? { ...golfer, ...changes } : golfer)),
  };
}

function changeBall(
  round: Round,
  golferId: string,
  update: (ball: BallInPlay, maximum: number) => BallInPlay,
): Round {
  const { golfer, hole, ball } = inPlay(round, golferId);
  const maximum = maximumScore(round, hole);
  const played = update(ball, maximum);
  const atMaximum = played.ending ? played.strokes > maximum : played.strokes >= maximum;
  const kept: BallInPlay = atMaximum ? { ...played, strokes: maximum, ending: "maximum" } : played;
  return withBalls(round, { [golfer.id]: kept });
}
