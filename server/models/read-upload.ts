import { Worker } from "node:worker_threads";
import { MEGABYTE, MODEL_LIMITS } from "../../shared/protocol/models.ts";
import { builtPath } from "../build/paths.ts";
import type { NormalModel } from "./normalise.ts";
import { unusable } from "./refusals.ts";
import type { Reading } from "./worker.ts";

const MEMORY_CHECK_MS = 50;

interface Allowance {
  readSeconds: number;
  readBytes: number;
}

/** Normalises a file in a thread of its own, which is ended if it takes too long or too much. */
export async function readUpload(
  file: Uint8Array,
  { readSeconds, readBytes }: Allowance = MODEL_LIMITS,
): Promise<NormalModel> {
  const ceiling = process.memoryUsage.rss() + readBytes;
  const worker = new Worker(builtPath("server/model-worker.js"), {
    workerData: file,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: readBytes / MEGABYTE },
  });
  const timers: NodeJS.Timeout[] = [];
  try {
    const reading = await new Promise<Reading>((resolve, reject) => {
      const refuse = (need: string): void =>
        resolve({
          refused: `The model needs more than ${need} to read. Export it without animations, or simplify it.`,
        });
      const memory = `${readBytes / MEGABYTE} MB of memory`;
      timers.push(
        setTimeout(() => refuse(`${readSeconds} s`), readSeconds * 1000),
        // A thread's own limit leaves out buffers, which is where compressed data unpacks to.
        setInterval(() => process.memoryUsage.rss() > ceiling && refuse(memory), MEMORY_CHECK_MS),
      );
      worker
        .on("message", resolve)
        .on("error", (error: NodeJS.ErrnoException) =>
          error.code === "ERR_WORKER_OUT_OF_MEMORY" ? refuse(memory) : reject(error),
        )
        .on("exit", () =>
          resolve({ refused: "The file is damaged: its parts refer to each other in a circle." }),
        );
    });
    if ("refused" in reading) throw unusable(reading.refused);
    return reading;
  } finally {
    for (const timer of timers) clearTimeout(timer);
    await worker.terminate();
  }
}
