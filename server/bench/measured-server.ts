import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Child, withChild } from "./child.ts";
import type { ServerName } from "./server-process.ts";
import type { Strain } from "./strain.ts";

/** What a server's process has used so far. Bytes are TCP payload, and messages are WebSocket messages. */
export interface Usage {
  seconds: number;
  cpuMs: number;
  bytesIn: number;
  bytesOut: number;
  messagesIn: number;
}

/** Usage for each second. */
export type Rates = Omit<Usage, "seconds">;

export interface MeasuredServer {
  url: string;
  dataDir: string;
  usage(): Promise<Usage>;
  strainDuring(work: () => Promise<void>): Promise<Strain>;
  ratesDuring(work: () => Promise<void>): Promise<Rates>;
}

async function ratesDuring(child: Child, work: () => Promise<void>): Promise<Rates> {
  const before = await child.ask<Usage>("usage");
  await work();
  const after = await child.ask<Usage>("usage");
  const rate = (of: keyof Rates): number => (after[of] - before[of]) / (after.seconds - before.seconds);
  return {
    cpuMs: rate("cpuMs"),
    bytesIn: rate("bytesIn"),
    bytesOut: rate("bytesOut"),
    messagesIn: rate("messagesIn"),
  };
}

async function strainDuring(child: Child, work: () => Promise<void>): Promise<Strain> {
  await child.ask("strain");
  await work();
  return child.ask<Strain>("strain");
}

/** Runs a server in a process of its own, so that its CPU time holds none of its clients' work. */
export async function withServer<Result>(
  name: ServerName,
  use: (server: MeasuredServer) => Promise<Result>,
): Promise<Result> {
  const dataDir = await mkdtemp(join(tmpdir(), "sandbar-bench-"));
  try {
    return await withChild([name, dataDir], async (child) => {
      const url = await child.answer<string>();
      return use({
        url,
        dataDir,
        usage: () => child.ask<Usage>("usage"),
        strainDuring: (work) => strainDuring(child, work),
        ratesDuring: (work) => ratesDuring(child, work),
      });
    });
  } finally {
    await rm(dataDir, { recursive: true, force: true });
  }
}
