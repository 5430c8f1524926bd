import { setTimeout as sleep } from "node:timers/promises";
import { BUTTON, SEATS } from "../../shared/arena/model.ts";
import { FIRST_ZONE } from "../../shared/arena/zone.ts";
import { distance, roundTo } from "../../shared/geometry.ts";
import { type Random, seededRandom } from "../../shared/random.ts";
import {
  BASELINE_INPUT_MS,
  baselineTable,
  type Pose,
  type Seat,
  sandbarTable,
  type Table,
} from "./arena-clients.ts";
import { every, gather } from "./crowd.ts";
import type { Comparison } from "./measure.ts";
import { type MeasuredServer, withServer } from "./measured-server.ts";

const ROOMS = 50;
const CLIENTS = ROOMS * SEATS;
/** The warm-up holds the countdown and the first seconds of play. */
const SECONDS = { warmUp: 8, measured: 12 };
/** Milliseconds between a player's looks at the screen. */
const LOOK_MS = 100;
/** Zone units from the middle at which a player heads back. */
const ROAMING = 2.5;
/** The chances, at each look, of new keys and of a boom. */
const CHANCE = { change: 0.4, boom: 0.04 };
const ROAMING_KEYS = [0, BUTTON.left, BUTTON.right].flatMap((turn) => [turn, turn | BUTTON.push]);

/** Jostles in the middle of the island with a few changes of key a second, so that matches outlast the run. */
function steer(pose: Pose, held: number, random: Random): number {
  const home = Math.atan2(FIRST_ZONE.x - pose.x, pose.z - FIRST_ZONE.z) - pose.heading;
  const facesHome = Math.cos(home) > 0.7;
  if (distance(pose, FIRST_ZONE) > ROAMING && !facesHome) {
    return (Math.sin(home) > 0 ? BUTTON.right : BUTTON.left) | (Math.cos(home) < 0 ? BUTTON.stop : 0);
  }
  const kept = held & ~(BUTTON.boom | BUTTON.stop);
  if (facesHome && random() < CHANCE.boom) return kept | BUTTON.boom;
  return random() < CHANCE.change ? (ROAMING_KEYS[Math.floor(random() * ROAMING_KEYS.length)] ?? 0) : kept;
}

function standing(seats: readonly Seat[]): number {
  return seats.filter((seat) => seat.pose()).length;
}

type Figures = Record<
  "cpuMs" | "bytesDown" | "bytesUp" | "messages" | "patches" | "keyChanges" | "animalsIn",
  number
>;

/** `cpuMs` is for each room and second, `animalsIn` a room's mean, and the rest are for each client and second. */
async function load(server: MeasuredServer, seatTable: (url: string) => Promise<Table>): Promise<Figures> {
  const tables = await gather(ROOMS, () => seatTable(server.url));
  const seats = tables.flatMap((table) => table.seats);
  const stop = new AbortController();
  let counts = { patches: 0, keyChanges: 0, animalsIn: 0 };
  try {
    for (const table of tables) table.start(stop.signal);
    for (const [index, seat] of seats.entries()) {
      const random = seededRandom(index);
      let held = 0;
      seat.room.onStateChange(() => counts.patches++);
      every(LOOK_MS, stop.signal, () => {
        const pose = seat.pose();
        const buttons = pose ? steer(pose, held, random) : held;
        if (buttons === held) return;
        held = buttons;
        counts.keyChanges++;
        seat.press(buttons);
      });
    }
    await sleep(SECONDS.warmUp * 1000);

    counts = { patches: 0, keyChanges: 0, animalsIn: 0 };
    const began = performance.now();
    const rates = await server.ratesDuring(async () => {
      for (let second = 0; second < SECONDS.measured; second++) {
        await sleep(1000);
        counts.animalsIn += standing(seats);
      }
    });
    const clientSeconds = (CLIENTS * (performance.now() - began)) / 1000;
    if (
      tables.some((table) => standing(table.seats) < 2) ||
      seats.some(({ room }) => !room.connection.isOpen)
    ) {
      throw new Error("A match ended or a client dropped while it was measured. Run the benchmark again.");
    }
    return {
      cpuMs: rates.cpuMs / ROOMS,
      bytesDown: rates.bytesOut / CLIENTS,
      bytesUp: rates.bytesIn / CLIENTS,
      messages: rates.messagesIn / CLIENTS,
      patches: counts.patches / clientSeconds,
      keyChanges: counts.keyChanges / clientSeconds,
      animalsIn: counts.animalsIn / SECONDS.measured / ROOMS,
    };
  } finally {
    stop.abort();
  }
}

function detailsOf(side: string, figures: Figures): Record<string, number> {
  return {
    [`${side}BytesDownPerClientSecond`]: Math.round(figures.bytesDown),
    [`${side}BytesUpPerClientSecond`]: Math.round(figures.bytesUp),
    [`${side}PatchesPerClientSecond`]: roundTo(figures.patches, 1),
    [`${side}KeyChangesPerClientSecond`]: roundTo(figures.keyChanges, 1),
    [`${side}MessagesReceivedPerSecond`]: Math.round(figures.messages * CLIENTS),
    [`${side}AnimalsInPerRoom`]: roundTo(figures.animalsIn, 1),
  };
}

/** Full rooms in play on the real server, and then the same players on a server built the tutorial way. */
export async function benchArena(): Promise<Comparison> {
  const ours = await withServer("sandbar", (server) => load(server, sandbarTable));
  const baseline = await withServer("arenaBaseline", (server) => load(server, baselineTable));
  return {
    each: "second of a room",
    ours: ours.cpuMs,
    baseline: baseline.cpuMs,
    details: {
      rooms: ROOMS,
      clients: CLIENTS,
      ...detailsOf("ours", ours),
      ...detailsOf("baseline", baseline),
      baselineMessagesDuePerSecond: (CLIENTS * 1000) / BASELINE_INPUT_MS,
    },
  };
}
