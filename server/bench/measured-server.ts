import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { builtPath } from "../build/paths.ts";
import type { ServerName } from "./server-process.ts";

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
  ratesDuring(work: () => Promise<void>): Promise<Rates>;
}

/** Runs a server in a process of its own, so that its CPU time holds none of its clients' work. */
export async function withServer<Result>(
  name: ServerName,
  use: (server: MeasuredServer) => Promise<Result>,
): Promise<Result> {
  const dataDir = await mkdtemp(join(tmpdir(), "sandbar-bench-"));
  const child = fork(builtPath("server/bench-server.js"), [name, dataDir]);
  const exited = once(child, "exit");

  async function answer<Answer>(): Promise<Answer> {
    const [message] = await Promise.race([
      once(child, "message"),
      exited.then(() => Promise.reject(new Error(`The ${name} server ended during the benchmark.`))),
    ]);
    return message;
  }

  function usage(): Promise<Usage> {
    child.send("usage");
    return answer();
  }

  async function ratesDuring(work: () => Promise<void>): Promise<Rates> {
    const before = await usage();
    await work();
    const after = await usage();
    const rate = (of: keyof Rates): number => (after[of] - before[of]) / (after.seconds - before.seconds);
    return {
      cpuMs: rate("cpuMs"),
      bytesIn: rate("bytesIn"),
      bytesOut: rate("bytesOut"),
      messagesIn: rate("messagesIn"),
    };
  }

  try {
    return await use({ url: await answer(), ratesDuring });
  } finally {
    if (child.connected) child.disconnect();
    await exited;
    await rm(dataDir, { recursive: true, force: true });
  }
}
