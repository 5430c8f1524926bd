// Bundles the server, then bakes the courses. Rolldown's own command would list every file at each first start.
import { build } from "rolldown";
import { loadConfig } from "rolldown/config";

const config = await loadConfig("server/rolldown.config.ts");
if (typeof config === "function" || Array.isArray(config)) throw new Error("The config must be one object.");
const { output, ...input } = config;
for (const options of [output].flat()) await build({ ...input, output: options });
await import(new URL("../dist/server/bake-courses.js", import.meta.url).href);
