// Installs and builds whatever is out of date: `node scripts/ready.js [--prepare] [server] [web]`.
// It runs before anything is installed, so it is plain JavaScript on Node alone.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const root = fileURLToPath(new URL("..", import.meta.url));

/** @typedef {{ doing: string, inputs: string[], stamp: string, command: string }} Step */
/** @type {Record<string, Step> & { install: Step }} */
const STEPS = {
  install: {
    doing: "Installing packages",
    inputs: ["package-lock.json"],
    stamp: "node_modules/.sandbar-stamp",
    // Under `npm install -g` or `npm pack --dry-run`, this npm would inherit the flag.
    command: "npm ci --no-global --no-dry-run --include=dev --ignore-scripts --no-audit --loglevel=error",
  },
  server: {
    doing: "Building the server",
    inputs: ["package-lock.json", "scripts/build-server.js", "shared", "server"],
    stamp: "dist/server/.stamp",
    command: "npm run --silent build:server",
  },
  web: {
    doing: "Building the game",
    inputs: ["package-lock.json", "shared", "web"],
    stamp: "dist/web/.stamp",
    command: "npm run --silent build:web",
  },
};

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => name !== "testing" && !name.endsWith(".test.ts"))
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/**
 * @param {string[]} inputs
 * @returns {string}
 */
function fingerprint(inputs) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap((input) => filesUnder(join(root, input)))) {
    hash.update(file.slice(root.length)).update(readFileSync(file));
  }
  return hash.digest("hex");
}

const { values, positionals } = parseArgs({
  options: { prepare: { type: "boolean" } },
  allowPositionals: true,
});

// npm runs `prepare` to pack Sandbar, also from a git URL, and that needs a build. It runs it after an install in
// this folder too, which needs none, and which need not be done again if it brought the build tools.
const { npm_command: command, npm_config_local_prefix: project = "" } = process.env;
const needsBuild = command === "pack" || command === "publish" || process.env.npm_config_global === "true";
if (values.prepare && !needsBuild && relative(root, project) === "") {
  const { stamp, inputs } = STEPS.install;
  if (existsSync(join(root, "node_modules/vite"))) writeFileSync(join(root, stamp), fingerprint(inputs));
  process.exit(0);
}

// For `npm install -g GIT_URL`, npm prepares its temporary clone with another global install. That puts a link to
// the clone where Sandbar and its dependencies were being unpacked, and would leave it dangling.
const installed = join(
  process.env.npm_config_global_prefix ?? "",
  process.platform === "win32" ? "" : "lib",
  "node_modules/sandbar",
);
const isLinkedClone =
  values.prepare &&
  process.env._PACOTE_NO_PREPARE_ &&
  existsSync(installed) &&
  relative(root, realpathSync(installed)) === "";
if (isLinkedClone) {
  unlinkSync(installed);
  mkdirSync(installed);
}

for (const name of ["install", ...positionals]) {
  const step = STEPS[name];
  if (!step) throw new Error(`There is no step called ${name}.`);
  const stamp = join(root, step.stamp);
  const current = fingerprint(step.inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === current) continue;
  // Progress goes to stderr, so that a command's own output can be piped.
  console.error(`${step.doing}…`);
  try {
    execSync(step.command, { cwd: root, stdio: ["ignore", process.stderr, process.stderr] });
  } catch {
    console.error(`${step.doing} failed; the cause is above.`);
    process.exit(1);
  }
  writeFileSync(stamp, current);
}

if (isLinkedClone) {
  rmSync(installed, { recursive: true });
  execSync("npm install --global --install-links --no-audit --loglevel=error .", {
    cwd: root,
    stdio: "inherit",
  });
}
