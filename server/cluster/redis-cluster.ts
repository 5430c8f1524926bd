import { matchMaker } from "@colyseus/core";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { Mutex } from "redis-semaphore";
import { Refusal } from "../../shared/refusal.ts";
import { takingTurns } from "../in-turn.ts";
import { repeat } from "../repeat.ts";
import { SetupError } from "../setup-error.ts";
import type { Cluster } from "./cluster.ts";
import { LiveDriver } from "./live-driver.ts";

const BEAT_MS = 1_000;
const RECONNECT_MS = 500;
const COMMAND_MS = 3_000;
/** A lock is never renewed, so that a dead holder's soon passes. A round's epoch is the real guard. */
const LOCKING = { lockTimeout: 5_000, acquireTimeout: 8_000, refreshInterval: 0, retryInterval: 20 };

class ClusterPresence extends RedisPresence {
  /** `quit` would wait for ever on a Redis that is away. */
  override shutdown(): void {
    this.sub.disconnect();
  }
}

export async function joinOnRedis(url: string, log: Logger): Promise<Cluster> {
  const retryStrategy = (): number => RECONNECT_MS;
  const redis = new Redis(url, {
    retryStrategy,
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: COMMAND_MS,
  });
  let fault: unknown;
  redis.on("error", (error) => {
    fault = error;
  });
  await redis.connect().catch((error: unknown) => {
    redis.disconnect();
    throw new SetupError("Cannot reach Redis at REDIS_URL", fault ?? error);
  });

  // Colyseus awaits few of its commands, and a failed one would end the process. These wait for Redis to return.
  const patient = new Redis(url, { retryStrategy, maxRetriesPerRequest: null });
  const presence = new ClusterPresence(patient);
  const driver = new LiveDriver(patient);
  const locally = takingTurns();
  let isListed = false;
  let stopBeating: (() => void) | undefined;
  patient.on("close", () => {
    if (isListed) log.warn("Redis is away: open rooms play on, and no one can join until it is back");
    isListed = false;
  });

  /** A Redis that has restarted, or a process that took this one for dead, has forgotten its rooms. */
  async function beat(): Promise<void> {
    await driver.beat(matchMaker.processId);
    await matchMaker.restoreMissingRoomCaches();
    isListed = true;
  }

  return {
    colyseus: { presence, driver },
    redis,
    inTurn: (key, work) =>
      locally(key, async () => {
        const lock = new Mutex(redis, key, LOCKING);
        await lock.acquire().catch((cause: unknown) => {
          throw new Refusal("unavailable", "The server is busy. Try again in a moment.", { cause });
        });
        return work().finally(() =>
          lock.release().catch((err: unknown) => log.warn({ err }, "A lock was left to expire")),
        );
      }),
    isInTouch: () => isListed && redis.status === "ready",
    async announce(): Promise<void> {
      await beat();
      stopBeating = repeat(BEAT_MS, beat, (err) => log.warn({ err }, "A heartbeat failed"));
    },
    close(): void {
      stopBeating?.();
      isListed = false;
      presence.shutdown();
      patient.disconnect();
      redis.disconnect();
    },
  };
}
