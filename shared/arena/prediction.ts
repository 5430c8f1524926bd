import { lerp } from "../numbers.ts";
import { MatchClock } from "./clock.ts";
import { type Input, InputQueue } from "./inputs.ts";
import { isOver } from "./match.ts";
import { type Body, BUTTON, LONG_AGO, NOBODY, TICK_RATE, type World } from "./model.ts";
import { step } from "./step.ts";

/** With no news for this long, the picture waits. */
const FARTHEST_TICKS = 0.8 * TICK_RATE;
/** Milliseconds in which a wrong guess fades to a third. */
const EASE_MS = 90;
/** A boom that is held down is sent again this often. On every frame, it would pass the room's rate limit. */
const BOOM_REPEAT_TICKS = 0.1 * TICK_RATE;

/** A stick that trembles at its threshold must not pass that limit either. */
const INPUTS_A_SECOND = 40;

type Offset = Pick<Body, "x" | "z" | "heading">;

function shortestTurn(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

/**
 * A client's guess at the match as it will stand when an input sent now reaches the server. It replays the
 * shared step from the last snapshot for every animal, so bumps are felt at once, and eases out what it got wrong.
 * Every `now` is in milliseconds on one steady clock.
 */
export class Prediction {
  readonly #seat: number;
  readonly #clock = new MatchClock();
  #snapshot: World;
  #unplayed: Input[] = [];
  #held = 0;
  #boomSentFor = LONG_AGO;
  #played = LONG_AGO;
  #sentAt: number[] = [];
  #readAt = 0;
  #offsets: Offset[] = [];

  /** `seat` is NOBODY for someone who only watches. */
  constructor(seat: number, snapshot: World, now: number) {
    this.#seat = seat;
    this.#snapshot = snapshot;
    this.#held = snapshot.bodies[seat]?.buttons ?? 0;
    this.#clock.hear(snapshot.tick, now);
  }

  timeRoundTrip(milliseconds: number): void {
    // Someone who only watches has nothing to send, and so sees the match with the least guessing.
    if (this.#seat !== NOBODY) this.#clock.timeRoundTrip(milliseconds);
  }

  /** `played` is the stamp of this seat's last input that the server has played. */
  receive(snapshot: World, played: number, now: number): void {
    const guessed = this.at(now);
    this.#clock.hear(snapshot.tick, now);
    this.#snapshot = snapshot;
    this.#played = played;
    this.#unplayed = this.#unplayed.filter(({ tick }) => tick > played);
    this.#offsets = this.#replay(this.#clock.tickAt(now)).bodies.map((body, seat) => {
      const { x, z, heading } = guessed.bodies[seat] ?? body;
      return { x: x - body.x, z: z - body.z, heading: shortestTurn(body.heading, heading) };
    });
  }

  /** Takes the buttons as they are now. Gives the input to send, or nothing if there is no change. */
  press(buttons: number, now: number): Input | undefined {
    const isPlaying = this.#snapshot.bodies[this.#seat]?.outAt === 0 && !isOver(this.#snapshot);
    if (buttons === this.#held || !isPlaying) return undefined;
    const next = Math.floor(this.#clock.tickAt(now)) + 1;
    const held = buttons & ~BUTTON.boom;
    if (held === this.#held && next - this.#boomSentFor < BOOM_REPEAT_TICKS) return undefined;
    this.#sentAt = this.#sentAt.filter((time) => now - time < 1000);
    if (this.#sentAt.length >= INPUTS_A_SECOND) return undefined;
    this.#sentAt.push(now);
    this.#held = held;
    if (buttons & BUTTON.boom) this.#boomSentFor = next;
    const input = { tick: Math.max(next, this.#unplayed.at(-1)?.tick ?? next, this.#played + 1), buttons };
    this.#unplayed.push(input);
    return input;
  }

  /** The world to draw. Its tick has a fraction. Only the server puts an animal out. */
  at(now: number): World {
    const fade = Math.exp(-Math.max(0, now - this.#readAt) / EASE_MS);
    const world = this.#replay(this.#clock.tickAt(now));
    this.#offsets = this.#offsets.map(({ x, z, heading }) => ({
      x: x * fade,
      z: z * fade,
      heading: heading * fade,
    }));
    this.#readAt = now;
    const bodies = world.bodies.map((body, seat) => {
      const { x = 0, z = 0, heading = 0 } = this.#offsets[seat] ?? {};
      const outAt = this.#snapshot.bodies[seat]?.outAt ?? 0;
      return { ...body, x: body.x + x, z: body.z + z, heading: body.heading + heading, outAt };
    });
    return { ...world, bodies };
  }

  #replay(until: number): World {
    const start = this.#snapshot;
    if (isOver(start)) return start;
    const tick = Math.max(start.tick, Math.min(until, start.tick + FARTHEST_TICKS));
    const queue = new InputQueue();
    for (const input of this.#unplayed) queue.add(input, start.tick);
    const advance = (world: World): World =>
      step(
        world,
        world.bodies.map(({ buttons }, seat) =>
          seat === this.#seat ? queue.take(world.tick + 1, buttons) : buttons,
        ),
      );
    let from = start;
    while (from.tick + 1 <= tick) from = advance(from);
    const share = tick - from.tick;
    const bodies = advance(from).bodies.map((to, seat) => {
      const { x, z, heading } = from.bodies[seat] ?? to;
      return {
        ...to,
        x: lerp(x, to.x, share),
        z: lerp(z, to.z, share),
        heading: heading + shortestTurn(heading, to.heading) * share,
      };
    });
    return { ...start, tick, bodies };
  }
}
