import { type Client, getMessageBytes, Protocol } from "@colyseus/core";
import type { Logged, Stroke } from "../../../shared/golf/round/events.ts";
import {
  type PackedClip,
  RIG_LIMITS,
  RIG_TICK_MS,
  RIG_VERSION,
  type RigNews,
} from "../../../shared/protocol/rig.ts";
import { RigFeed, type StreamedPose } from "../../../shared/protocol/rig-feed.ts";
import { packClip, secondsOf } from "../../../shared/protocol/rig-packing.ts";
import type { RigRequest } from "../../../shared/protocol/rig-request.ts";
import { swingClip, swingKindOf } from "../../../shared/twin/swing.ts";
import type { Alarm } from "../alarm.ts";
import type { Audience } from "../audience.ts";

const TICKS_PER_SPECTATOR_TICK = RIG_TICK_MS.spectator / RIG_TICK_MS.golfer;

const packedSwings = new Map<string, PackedClip>();

function swingOf(stroke: Stroke): PackedClip {
  const kind = swingKindOf(stroke);
  const clip = packedSwings.get(kind) ?? packClip(swingClip(kind));
  packedSwings.set(kind, clip);
  return clip;
}

/** A source's clip, or the swing of the stroke with that seq. */
interface Played {
  clip: PackedClip;
  at: number;
  stroke?: number;
}

function newsOf({ clip, at, stroke }: Played, now: number): RigNews["twins"][string] {
  return stroke === undefined ? { type: "clip", age: now - at, clip } : { type: "swing", stroke, clip };
}

/** Encodes once for all the clients, as a broadcast does. */
function send(clients: Iterable<Client>, twins: RigNews["twins"], at: number): void {
  if (Object.keys(twins).length === 0) return;
  const news: RigNews = { version: RIG_VERSION, at, twins };
  const bytes = getMessageBytes.raw(Protocol.ROOM_DATA, "rig", news);
  for (const client of clients) client.enqueueRaw(bytes);
}

/** Shows each twin's motion to a room: clips at once, and streamed poses merged into one message a tick. */
export class RigRelay {
  readonly #audience: Audience;
  readonly #alarm: Alarm;
  readonly #streams = new Map<string, StreamedPose>();
  readonly #played = new Map<string, Played>();
  readonly #feeds = { golfers: new RigFeed(), spectators: new RigFeed() };
  #ticks = 0;

  constructor(audience: Audience, alarm: Alarm) {
    this.#audience = audience;
    this.#alarm = alarm;
  }

  /** Takes what a golfer's source has sent. The newest pose or clip replaces whatever the twin was doing. */
  take(golfer: string, { pose, clip }: RigRequest, now: number): void {
    if (clip) this.#play(golfer, { clip: packClip(clip), at: now });
    if (!pose) return;
    this.#played.delete(golfer);
    this.#streams.set(golfer, { pose, at: now });
    this.#keepTicking();
  }

  /** Sends a stroke's swing, unless a source is moving the twin. Gives the seconds until the club meets the ball. */
  swing(stroke: Logged<Stroke>, now: number): number {
    if (this.#streams.has(stroke.golfer) || this.#playsSourceClip(stroke.golfer, now)) return 0;
    const clip = swingOf(stroke);
    this.#play(stroke.golfer, { clip, at: now, stroke: stroke.seq });
    return clip.impact ?? 0;
  }

  /** Gives a client who has just joined each twin's latest pose, or the clip that it is in the middle of. */
  catchUp(client: Client, now: number): void {
    const twins = this.#feeds[this.#audience.members.has(client) ? "golfers" : "spectators"].catchUp(now);
    for (const [golfer, played] of this.#played) {
      if (isUnderWay(played, now)) twins[golfer] = newsOf(played, now);
    }
    send([client], twins, now);
  }

  #playsSourceClip(golfer: string, now: number): boolean {
    const played = this.#played.get(golfer);
    return played !== undefined && played.stroke === undefined && isUnderWay(played, now);
  }

  #play(golfer: string, played: Played): void {
    const { members, spectators } = this.#audience;
    this.#streams.delete(golfer);
    for (const feed of Object.values(this.#feeds)) feed.forget(golfer);
    this.#played.set(golfer, played);
    send([...members.keys(), ...spectators], { [golfer]: newsOf(played, played.at) }, played.at);
  }

  #keepTicking(): void {
    this.#alarm.set("tick", RIG_TICK_MS.golfer, () => this.#tick(Date.now()));
  }

  #tick(now: number): void {
    const { golfers, spectators } = this.#feeds;
    for (const [golfer, { at }] of this.#streams) {
      if (now - at >= RIG_LIMITS.silenceMs) this.#streams.delete(golfer);
    }
    send(this.#audience.members.keys(), golfers.update(this.#streams, now), now);
    if (++this.#ticks % TICKS_PER_SPECTATOR_TICK === 0) {
      send(this.#audience.spectators, spectators.update(this.#streams, now), now);
    }
    if (!golfers.isIdle || !spectators.isIdle) this.#keepTicking();
  }
}

function isUnderWay({ clip, at }: Played, now: number): boolean {
  return now < at + secondsOf(clip) * 1000;
}
