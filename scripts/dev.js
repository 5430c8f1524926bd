// `npm run dev`: Vite serves the game and reloads it, in front of a server that restarts when its source changes.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { createServer } from "vite";

const root = fileURLToPath(new URL("..", import.meta.url));
const serverSources = ["server", "shared"].map((folder) => join(root, folder));
const port = process.env.PORT || "2567";
const target = `http://127.0.0.1:${port}`;
/** An editor may write a file several times for one save. */
const SETTLE_MS = 100;

/** @type {import("node:child_process").ChildProcess | undefined} */
let server;

/** @returns {Promise<void>} */
async function stopServer() {
  if (server?.kill()) await once(server, "exit");
}

/**
 * After a failed build, the last good server stays up.
 * @returns {Promise<void>}
 */
async function restartServer() {
  const build = spawnSync(process.execPath, [join(root, "scripts/ready.js"), "server"], { stdio: "inherit" });
  if (build.status !== 0) return;
  await stopServer();
  server = spawn(process.execPath, ["--enable-source-maps", join(root, "dist/server/sandbar.js"), "start"], {
    env: { ...process.env, HOST: "127.0.0.1", PORT: port },
    // Its greeting would name the wrong address. Its logs and errors go to stderr.
    stdio: ["ignore", "ignore", "inherit"],
  });
}

const vite = await createServer({
  configFile: join(root, "web/vite.config.ts"),
  clearScreen: false,
  server: {
    proxy: {
      // The Host header is passed on as it is, so the server's origin check holds.
      "^/(api|matchmake|healthz|livez|metrics)\\b": { target },
      // A room's socket is at /PROCESS/ROOM?sessionId=…
      "^/[\\w-]+/[\\w-]+\\?(.*&)?sessionId=": { target, ws: true },
    },
  },
});

let restarting = restartServer();
/** @type {NodeJS.Timeout | undefined} */
let settling;

vite.watcher.add(serverSources).on("all", (event, file) => {
  const isServerSource = serverSources.some((folder) => file.startsWith(folder + sep));
  if (event !== "change" || !isServerSource || file.endsWith(".test.ts")) return;
  clearTimeout(settling);
  settling = setTimeout(() => {
    restarting = restarting.then(restartServer);
  }, SETTLE_MS);
});

process.on("exit", () => server?.kill());
process.on("SIGINT", () => process.exit());

await vite.listen();
vite.printUrls();
