#!/usr/bin/env node
import { program } from "commander";
import { Refusal } from "../../shared/refusal.ts";
import { SetupError } from "../setup-error.ts";
import { botsCommand } from "./bots.ts";
import type { StartOptions } from "./start.ts";

program.name("sandbar").description("A self-hosted golf club in the browser.").showHelpAfterError();

// Each command is imported when it is run, so that none waits for another's libraries.
program
  .command("start")
  .description("serve the game, the API and the rooms on one port")
  .option("--lan", "let other devices on the network join (HOST=0.0.0.0)")
  .option("--port <port>", "the port to listen on (PORT, 2567 by default)")
  .action(async (options: StartOptions) => (await import("./start.ts")).start(options));

program
  .command("simulate")
  .description("fly each launch in a JSON Lines file over flat ground, and print its figures")
  .argument("[file]", "the launches; standard input by default")
  .action(async (file: string | undefined) => {
    await (await import("./simulate.ts")).simulate(file);
  });

program
  .command("bridge")
  .description("connect a launch monitor's Open Connect connector to your golfers")
  .option("--url <url>", "the server (default: the last one, or http://127.0.0.1:2567)")
  .option("--code <code>", "the pairing code that the game shows; needed only once")
  .option("--port <port>", "where connectors connect (default: the last one, or 921)")
  .option("--file <file>", "where the pairing is kept (default: in your config folder)")
  .action(async (flags: unknown) => (await import("./bridge.ts")).bridge(flags));

program.addCommand(botsCommand);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof SetupError || error instanceof Refusal ? error.message : error);
  process.exit(1);
}
