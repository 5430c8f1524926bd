import { distance, type Point3, RADIANS_PER_DEGREE } from "../../geometry.ts";
import { body, stepWorld } from "./body.ts";
import type { Contact, Figures, Shot, ShotResult } from "./model.ts";
import { compactPath } from "./path.ts";

/** What the ball is doing, or how it ended. */
export type Phase = "flying" | "landing" | "rolling" | "overCup" | ShotResult["ending"];

/** Contacts past this many are the dying hops of a freak shot, and are left out. */
const MAX_CONTACTS = 32;

/** One shot as it runs: its clock, and all that is written down about it. */
export class Trace {
  readonly shot: Shot;
  /** The flagstick is out for a stroke from the green. */
  readonly flagstickIn: boolean;
  time = 0;
  inCrown = false;
  private readonly samples: number[] = [];
  private readonly contacts: Contact[] = [];
  private readonly startHeight = body.position.y;
  private highest = body.position.y;
  private landing: Omit<Figures, "total" | "apex"> | undefined;

  constructor(shot: Shot) {
    this.shot = shot;
    this.flagstickIn = shot.ground.surfaceAt(shot.from.x, shot.from.z) !== "green";
    this.sample(0);
  }

  step(seconds: number): void {
    stepWorld(seconds);
    this.time += seconds;
  }

  /** Notes where the ball is. The stored path passes within `tolerance` metres of here. */
  sample(tolerance: number): void {
    const { x, y, z } = body.position;
    this.samples.push(this.time, x, y, z, tolerance);
    if (y > this.highest) this.highest = y;
  }

  touch(what: Contact["with"]): void {
    if (this.contacts.length >= MAX_CONTACTS) return;
    const { x, y, z } = body.position;
    this.contacts.push({ x, y, z, time: this.time, with: what, speed: body.velocity.length() });
  }

  /** The first call ends the carry. */
  land(): Omit<Figures, "total" | "apex"> {
    if (this.landing) return this.landing;
    const { position, velocity } = body;
    const { from, aim } = this.shot;
    const heading = aim * RADIANS_PER_DEGREE;
    const descent = Math.atan2(-velocity.y, Math.hypot(velocity.x, velocity.z));
    this.landing = {
      carry: distance(from, position),
      offline: (position.x - from.x) * Math.cos(heading) + (position.z - from.z) * Math.sin(heading),
      landingAngle: this.time > 0 ? descent / RADIANS_PER_DEGREE : 0,
      hangTime: this.time,
    };
    return this.landing;
  }

  finish(ending: ShotResult["ending"]): ShotResult {
    this.sample(0);
    const { carry, offline, landingAngle, hangTime } = this.land();
    const end: Point3 = { x: body.position.x, y: body.position.y, z: body.position.z };
    const total = distance(this.shot.from, end);
    const apex = this.highest - this.startHeight;
    const figures = { carry, total, apex, offline, landingAngle, hangTime };
    return { ending, end, path: compactPath(this.samples), contacts: this.contacts, figures };
  }
}
