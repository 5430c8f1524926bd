import { defineConfig } from "rolldown";

export default defineConfig({
  input: {
    sandbar: "server/cli/sandbar.ts",
    bench: "server/bench/bench.ts",
    "bench-server": "server/bench/server-process.ts",
    "store-worker": "server/store/sqlite/worker.ts",
    "model-worker": "server/models/worker.ts",
    "course-worker": "server/course-import/worker.ts",
    "bake-courses": "server/build/bake.ts",
  },
  platform: "node",
  // Packages stay in node_modules, but for the part of three that reads models, and for zod and kysely, whose
  // hundreds of small files would slow every command's start.
  external: /^(?!(three|zod|kysely)(\/|$))[@a-z][^:]*$|^node:/,
  output: {
    dir: "dist/server",
    // The package leaves out whatever is named bench*.
    chunkFileNames: ({ moduleIds }) =>
      moduleIds.some((id) => /server[/\\]bench[/\\]/.test(id)) ? "bench-[name].js" : "[name].js",
    sourcemap: true,
  },
});
