import { Argument, program } from "commander";
import { roundTo } from "../../shared/geometry.ts";
import { benchArena } from "./arena.ts";
import type { Comparison, Figures } from "./measure.ts";
import { benchRecords } from "./records.ts";
import { benchShot } from "./shot.ts";
import { benchSpectators } from "./spectators.ts";
import { benchTwins } from "./twins.ts";
import { benchWeb } from "./web.ts";

const BENCHMARKS: Record<string, () => Comparison | Promise<Comparison | Figures>> = {
  shot: benchShot,
  arena: benchArena,
  spectators: benchSpectators,
  twins: benchTwins,
  records: benchRecords,
  web: benchWeb,
};

function report(name: string, result: Comparison | Figures, json: boolean): string {
  const { details } = result;
  const lines = Object.entries(details).map(([detail, value]) => `  ${detail}: ${value}`);
  if (!("baseline" in result))
    return json ? JSON.stringify({ name, ...details }) : [`${name}:`, ...lines].join("\n");
  const { each, ours, baseline } = result;
  const gain = roundTo(baseline / ours, 1);
  const times = { oursMs: roundTo(ours, 3), baselineMs: roundTo(baseline, 3) };
  if (json) return JSON.stringify({ name, gain, each, ...times, ...details });
  return [
    `${name}: ${gain}× (${times.oursMs} ms of CPU per ${each}; the baseline takes ${times.baselineMs} ms)`,
    ...lines,
  ].join("\n");
}

await program
  .name("npm run bench --")
  .description("Times Sandbar beside a baseline. The gain is the baseline's CPU time over ours.")
  .addArgument(
    new Argument("[names...]", "the benchmarks to run; all by default").choices(Object.keys(BENCHMARKS)),
  )
  .option("--json", "print one JSON line for each benchmark", false)
  .action(async (names: string[], { json }: { json: boolean }) => {
    for (const [name, run] of Object.entries(BENCHMARKS)) {
      if (names.length === 0 || names.includes(name)) console.log(report(name, await run(), json));
    }
  })
  .parseAsync();
