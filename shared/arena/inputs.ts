import { clamp } from "../numbers.ts";
import { BUTTON, LONG_AGO, TICK_RATE } from "./model.ts";

/** A change of buttons, and the tick that it is meant for. */
export interface Input {
  tick: number;
  buttons: number;
}

/** How far ahead of the match an input may be stamped. One from further ahead is played that soon instead. */
const FARTHEST_AHEAD = TICK_RATE;

/**
 * The inputs that one seat has yet to play. An input waits for its tick, and a late one plays on the next,
 * so a stall leaves no backlog, and no number of inputs moves an animal more than once a tick.
 */
export class InputQueue {
  /** The stamp of the last input that was played. */
  played = LONG_AGO;
  #waiting: Input[] = [];

  add({ tick, buttons }: Input, now: number): void {
    const last = this.#waiting.at(-1);
    const due = clamp(tick, LONG_AGO, now + FARTHEST_AHEAD);
    if (last && Math.max(last.tick, now) >= due) {
      last.tick = Math.max(last.tick, due);
      last.buttons = buttons | (last.buttons & BUTTON.boom);
    } else this.#waiting.push({ tick: due, buttons });
  }

  /** The buttons for a tick, given those held before it. A boom is kept even if later inputs are due too. */
  take(tick: number, held: number): number {
    let buttons = held;
    for (let next = this.#waiting[0]; next && next.tick <= tick; next = this.#waiting[0]) {
      buttons = next.buttons | (buttons & BUTTON.boom);
      this.played = next.tick;
      this.#waiting.shift();
    }
    return buttons;
  }
}
