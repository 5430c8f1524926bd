import type { Logger } from "pino";
import { repeat } from "../repeat.ts";
import type { StorePlace } from "./databases.ts";
import { lockStore } from "./server-lock.ts";
import { openStore, type Store } from "./store.ts";

const SWEEP_MS = 60 * 60 * 1000;

/** The store as a server holds it: locked against a rival or a restore, and swept of what has expired. */
export async function serveStore(place: StorePlace, log: Logger): Promise<Store> {
  const unlock = await lockStore(place, "server");
  const store = await openStore(place).catch(async (error: unknown) => {
    await unlock();
    throw error;
  });
  const stopSweeping = repeat(
    SWEEP_MS,
    async () => {
      const expired = await store.expiry.sweep(Date.now());
      if (expired.rounds + expired.guests > 0)
        log.info(expired, "Abandoned rounds and unused guests expired");
    },
    (err) => log.warn({ err }, "The sweep for expired rounds and guests failed"),
  );
  return {
    ...store,
    async close(): Promise<void> {
      stopSweeping();
      await store.close().finally(unlock);
    },
  };
}
