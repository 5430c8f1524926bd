import { roundTo } from "../../shared/geometry.ts";
import { withChild } from "./child.ts";
import { type Comparison, median, percentile } from "./measure.ts";
import { type MeasuredServer, withServer } from "./measured-server.ts";
import type { CrowdOrder, CrowdReport, RecordedFrame } from "./spectator-crowd.ts";
import { withCompetition } from "./spectator-golfers.ts";

const SPECTATORS = 1000;
const SECONDS = { warmUp: 4, measured: 16 };
/** The share of the first spectator's frames that all must have; the rest may be on their way. */
const LEAST_DELIVERED = 0.9;

interface Served {
  /** In all, while the frames were sent. */
  cpuMs: number;
  seconds: number;
  frames: RecordedFrame[];
  joinSeconds: number;
}

/** Measures a server's `work` while a crowd, in a process of its own, reads what it sends. */
function beforeCrowd(
  server: MeasuredServer,
  watchCode: string | undefined,
  work: () => Promise<void>,
): Promise<Served> {
  return withChild(["crowd"], async (child) => {
    const order = (what: CrowdOrder): Promise<CrowdReport> => child.ask(what);
    await child.answer();
    const opened = performance.now();
    await order({ type: "join", url: server.url, watchCode, count: SPECTATORS });
    await order({ type: "record" });
    const began = performance.now();
    const rates = await server.ratesDuring(work);
    const seconds = (performance.now() - began) / 1000;
    const { open, frames, fewestFrames } = await order({ type: "report" });
    if (open < SPECTATORS || fewestFrames < frames.length * LEAST_DELIVERED) {
      throw new Error("A spectator dropped or fell behind while it was measured. Run the benchmark again.");
    }
    return { cpuMs: rates.cpuMs * seconds, seconds, frames, joinSeconds: (began - opened) / 1000 };
  });
}

/** Each part has a new round, so that both time the same shots. */
async function playSandbar(server: MeasuredServer): Promise<Served & Record<"alone" | "watched", number[]>> {
  await withCompetition(server.url, ({ play }) => play(SECONDS.warmUp));
  const alone = await withCompetition(server.url, ({ play }) => play(SECONDS.measured));
  let watched: number[] = [];
  const served = await withCompetition(server.url, ({ watchCode, play }) =>
    beforeCrowd(server, watchCode, async () => {
      watched = await play(SECONDS.measured);
    }),
  );
  return { ...served, alone, watched };
}

function roundTripDetails(part: string, roundTrips: number[]): Record<string, number> {
  return {
    [`${part}Shots`]: roundTrips.length,
    [`${part}MedianMs`]: roundTo(median(roundTrips), 2),
    [`${part}P99Ms`]: roundTo(percentile(roundTrips, 99), 2),
  };
}

/** A watched competition on the real server, and then the frames that a spectator received, sent by bare `ws`. */
export async function benchSpectators(): Promise<Comparison> {
  const ours = await withServer("sandbar", playSandbar);
  const baseline = await withServer("spectatorBaseline", (server) =>
    beforeCrowd(server, undefined, async () => {
      await fetch(server.url, { method: "POST", body: JSON.stringify(ours.frames) });
    }),
  );
  const bytes = ours.frames.reduce((sum, { base64 }) => sum + Buffer.byteLength(base64, "base64"), 0);
  return {
    each: "second of the round",
    ours: ours.cpuMs / ours.seconds,
    baseline: baseline.cpuMs / ours.seconds,
    details: {
      spectators: SPECTATORS,
      joinSeconds: roundTo(ours.joinSeconds, 1),
      framesPerSpectatorSecond: roundTo(ours.frames.length / ours.seconds, 1),
      bytesPerSpectatorSecond: Math.round(bytes / ours.seconds),
      oursSeconds: roundTo(ours.seconds, 1),
      baselineSeconds: roundTo(baseline.seconds, 1),
      cpuRatio: roundTo(ours.cpuMs / baseline.cpuMs, 2),
      ...roundTripDetails("alone", ours.alone),
      ...roundTripDetails("watched", ours.watched),
      p99Ratio: roundTo(percentile(ours.watched, 99) / percentile(ours.alone, 99), 2),
    },
  };
}
