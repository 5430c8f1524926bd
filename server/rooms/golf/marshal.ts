import { randomUUID } from "node:crypto";
import type { Round } from "../../../shared/golf/round/fold.ts";
import { botShotEvent } from "../../../shared/golf/round/stroke.ts";
import {
  devicesPlaying,
  isOnTheClock,
  type Turn,
  timeOut,
  turnName,
  whoMayPlay,
} from "../../../shared/golf/round/turns.ts";
import type { Command, LiveRound } from "../../rounds/live-round.ts";
import type { Alarm } from "../alarm.ts";

/** Milliseconds that a bot stands over its ball, so that the camera can find it. */
const BOT_ADDRESS_MS = 700;
/** Milliseconds that a host may be away, as for a reload, before someone else is made host. */
const HOST_GRACE_MS = 15_000;
/** Milliseconds before trying again when the store would not take one of the marshal's events. */
const RETRY_MS = 1_000;

/** Keeps play moving: runs the shot clock, plays the bots, and finds a new host. All of it follows from the fold. */
export class Marshal {
  readonly #live: LiveRound;
  readonly #alarms: Record<"clock" | "bot" | "host" | "retry", Alarm>;
  readonly #refresh: () => void;
  #acting = false;

  /** `refresh` has the room look at the round again, and so call `attend`. */
  constructor(live: LiveRound, alarm: () => Alarm, refresh: () => void) {
    this.#live = live;
    this.#alarms = { clock: alarm(), bot: alarm(), host: alarm(), retry: alarm() };
    this.#refresh = refresh;
  }

  /** When the shot clock runs out; 0 if it is not running. */
  get deadline(): number {
    return this.#alarms.clock.deadline;
  }

  /** `turns` are those that screens are offering now, and `present` the users who are connected. */
  attend(turns: readonly Turn[], present: ReadonlySet<string>): void {
    if (this.#acting) return;
    const { round } = this.#live;
    const { clock, bot } = this.#alarms;
    const [turn] = turns;
    const strength = turn?.golfer.bot;

    if (turn && isOnTheClock(round, turn, present)) {
      this.#setForTurn(clock, turn, round.settings.shotClock * 1000, async () => [timeOut(turn)]);
    } else clock.clear();

    if (turn && strength) {
      this.#setForTurn(bot, turn, round.settings.pace === "live" ? BOT_ADDRESS_MS : 0, async (current) => {
        const player = { id: randomUUID(), strength, random: Math.random };
        return [botShotEvent(current, turn, await this.#live.terrainOf(turn), player)];
      });
    } else bot.clear();

    this.#watchHost(round, present);
  }

  #watchHost(round: Round, present: ReadonlySet<string>): void {
    const playing = devicesPlaying(round, present);
    const [heir] = playing;
    if (heir === undefined || playing.includes(round.host) || round.phase === "finished") {
      this.#alarms.host.clear();
      return;
    }
    const mayReturn = devicesPlaying(round, new Set([round.host])).length > 0;
    this.#alarms.host.set(`${heir}/${mayReturn}`, mayReturn ? HOST_GRACE_MS : 0, () =>
      this.#act(({ host }) => (host === round.host ? [{ type: "hostChanged", host: heir }] : [])),
    );
  }

  /** The command waits in the round's queue, and by its turn there the golfer may have played after all. */
  #setForTurn(alarm: Alarm, turn: Turn, milliseconds: number, command: Command): void {
    const name = turnName(this.#live.round, turn);
    alarm.set(name, milliseconds, () =>
      this.#act((round) =>
        whoMayPlay(round).some((up) => turnName(round, up) === name) ? command(round) : [],
      ),
    );
  }

  async #act(command: Command): Promise<void> {
    const resume = (): void => {
      this.#acting = false;
      this.#refresh();
    };
    this.#acting = true;
    try {
      await this.#live.run(command);
    } catch (error) {
      this.#alarms.retry.set("retry", RETRY_MS, resume);
      throw error;
    }
    resume();
  }
}
