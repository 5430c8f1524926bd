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
  // Packages stay in node_modules; only Sandbar's own code is bundled, and the part of three that reads models.
  external: /^(?!three\b)[@a-z][^:]*$|^node:/,
  output: {
    dir: "dist/server",
    // The package leaves out whatever is named bench*.
    chunkFileNames: ({ moduleIds }) =>
      moduleIds.some((id) => /server[/\\]bench[/\\]/.test(id)) ? "bench-[name].js" : "[name].js",
    sourcemap: true,
  },
});
