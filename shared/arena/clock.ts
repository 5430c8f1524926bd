import { TICK_MS } from "./model.ts";

/** Snapshots and round trips that the clock remembers. It trusts the quickest of each, which met no delay. */
const REMEMBERED = { snapshots: 40, roundTrips: 4 };
/** Milliseconds by which an input aims to arrive early. */
const SLACK_MS = 10;
/** The clock runs at most this much fast or slow to catch up, and jumps if it is further off than JUMP_MS. */
const SLEW = 0.1;
const JUMP_MS = 120;

/** The tick that the server will be playing when a message sent now reaches it. Times are in milliseconds. */
export class MatchClock {
  #lags: number[] = [];
  #roundTrips: number[] = [];
  /** Match time minus local time. */
  #shift = -Infinity;
  #readAt = 0;

  hear(tick: number, now: number): void {
    this.#lags = [...this.#lags, now - tick * TICK_MS].slice(-REMEMBERED.snapshots);
  }

  timeRoundTrip(milliseconds: number): void {
    this.#roundTrips = [...this.#roundTrips, milliseconds].slice(-REMEMBERED.roundTrips);
  }

  tickAt(now: number): number {
    const lead = this.#roundTrips.length > 0 ? Math.min(...this.#roundTrips) + SLACK_MS : 0;
    const wanted = lead - Math.min(...this.#lags);
    const off = wanted - this.#shift;
    const most = SLEW * Math.max(0, now - this.#readAt);
    this.#shift =
      Math.abs(off) > JUMP_MS ? wanted : this.#shift + Math.sign(off) * Math.min(Math.abs(off), most);
    this.#readAt = now;
    return (now + this.#shift) / TICK_MS;
  }
}
