import { isTuned, type Tuning, UNTUNED } from "../ball/tuning.ts";
import type { Golfer, HoleSetup, Lie, RoundEvent, Stroke } from "./events.ts";
import type { Putting } from "./putting.ts";
import type { Settings } from "./settings.ts";

export type Phase = "waiting" | "playing" | "finished";
export type Ending = "holed" | "gimme" | "pickedUp" | "maximum";

/** One side's ball on one hole. */
export interface BallInPlay {
  lie: Lie;
  /** Where its last stroke was played from; null until it leaves the tee. */
  previous: Lie | null;
  /** Penalties included. Once there is an ending, this is the score. */
  strokes: number;
  ending: Ending | null;
}

export interface PlayedHole extends HoleSetup {
  /** By side. A side that did not play the hole has no ball on it. */
  balls: Readonly<Record<string, BallInPlay>>;
}

export interface Seat extends Golfer {
  retired: boolean;
  /** Has timed out, and has not played, taken relief or picked up since. */
  deferred: boolean;
  putting: Putting;
  tuning: Tuning;
  /** Has played a stroke with any multiplier but 1, which marks the card. */
  playedTuned: boolean;
  /** How many have been taken. */
  mulligans: number;
  /** The stroke that can still be taken back, with its hole and the ball as it lay before. */
  last: { seq: number; hole: number; before: BallInPlay } | null;
}

const NEW_SEAT: Omit<Seat, keyof Golfer> = {
  retired: false,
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
  return round.holes[hole]?.balls[golfer.side];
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
      return { ...round, golfers: [...round.golfers, { ...event.golfer, ...NEW_SEAT }] };
    case "left":
      return leave(round, event.golfer, event.reason === "removed");
    case "started":
      return { ...round, phase: "playing", holes: event.holes.map((hole) => ({ ...hole, balls: {} })) };
    case "stroke":
      return play(round, event);
    case "unplayable":
      return changeBall(
        changeSeat(round, event.golfer, { deferred: false, last: null }),
        event.golfer,
        (ball) => ({
          ...ball,
          lie: event.lie,
          strokes: ball.strokes + 1,
        }),
      );
    case "pickedUp":
      return changeBall(
        changeSeat(round, event.golfer, {
          last: null,
          ...(event.reason === "chosen" && { deferred: false }),
        }),
        event.golfer,
        (ball, maximum) => ({
          ...ball,
          strokes: maximum,
          ending: "pickedUp",
        }),
      );
    case "voided":
      return takeBack(round, event.golfer, event.reason === "mulligan");
    case "puttingChosen":
      return changeSeat(round, event.golfer, { putting: event.putting });
    case "tuned":
      return changeSeat(round, event.golfer, { tuning: event.tuning });
    case "deferred":
      return changeSeat(round, event.golfer, { deferred: true });
    case "playedAgain":
      return { ...round, next: event.round };
  }
}

function play(round: Round, stroke: Stroke): Round {
  const { golfer, ball } = inPlay(round, stroke.golfer);
  const seated = changeSeat(round, golfer.id, {
    deferred: false,
    playedTuned: golfer.playedTuned || isTuned(golfer.tuning),
    last: { seq: round.seq + 1, hole: round.hole, before: ball },
  });
  return changeBall(seated, golfer.id, () => afterStroke(ball, stroke));
}

/** Play goes back to that stroke's hole. Whatever others have played since still stands. */
function takeBack(round: Round, golferId: string, isMulligan: boolean): Round {
  const golfer = round.golfers.find(({ id }) => id === golferId);
  const hole = golfer?.last && round.holes[golfer.last.hole];
  if (!golfer?.last || !hole) throw new Error(`The log voids a stroke that ${golferId} has not played.`);
  const balls = { ...hole.balls, [golfer.side]: golfer.last.before };
  return {
    ...changeSeat(round, golferId, { last: null, mulligans: golfer.mulligans + Number(isMulligan) }),
    phase: "playing",
    hole: Math.min(round.hole, golfer.last.hole),
    holes: round.holes.with(golfer.last.hole, { ...hole, balls }),
  };
}

function afterStroke(ball: BallInPlay, { from, ruling }: Pick<Stroke, "from" | "ruling">): BallInPlay {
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
  if (round.phase !== "waiting") return { ...changeSeat(round, golferId, { retired: true }), barred };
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
  return withBalls(round, hole, { ...hole.balls, [golfer.side]: kept });
}

function withBalls(round: Round, hole: PlayedHole, balls: PlayedHole["balls"]): Round {
  return { ...round, holes: round.holes.with(round.hole, { ...hole, balls }) };
}

/** Tees up a ball for each side that has none, and goes to the next hole when every side is down. */
function moveOn(round: Round): Round {
  const hole = round.holes[round.hole];
  if (round.phase !== "playing" || !hole) return round;
  const active = round.golfers.filter(({ retired }) => !retired);
  // Bots do not play on by themselves.
  if (!active.some(({ bot }) => bot === null)) return { ...round, phase: "finished" };
  const newcomers = active.filter(({ side }) => !hole.balls[side]);
  if (newcomers.length > 0) {
    const teed = (golfer: Seat): BallInPlay => {
      const start = hole.starts?.[round.golfers.indexOf(golfer)] ?? hole.tee;
      return { lie: { ...start, surface: "tee" }, previous: null, strokes: 0, ending: null };
    };
    return withBalls(round, hole, {
      ...hole.balls,
      ...Object.fromEntries(newcomers.map((golfer) => [golfer.side, teed(golfer)])),
    });
  }
  if (active.some(({ side }) => !hole.balls[side]?.ending)) return round;
  const isLast = round.hole === round.holes.length - 1;
  return isLast ? { ...round, phase: "finished" } : moveOn({ ...round, hole: round.hole + 1 });
}
