import compression from "compression";
import { Router } from "express";
import { foldRound } from "../../shared/golf/round/fold.ts";
import { WATCHING_IS_OFF } from "../../shared/protocol/errors.ts";
import { parse } from "../../shared/protocol/parse.ts";
import { newRound, type RoundLog } from "../../shared/protocol/rounds.ts";
import { Refusal } from "../../shared/refusal.ts";
import { createRound } from "../rounds/create.ts";
import { lookUpRound } from "../rounds/look-up.ts";
import { firstSettings } from "../rounds/settings.ts";
import type { Services } from "../services.ts";
import { addressOf } from "./address.ts";
import { requireUser } from "./auth.ts";
import { succeed } from "./respond.ts";

export function roundsRouter(services: Services): Router {
  const { store, courses, accounts, rates } = services;
  const router = Router();

  router.post("/", async (request, response) => {
    const user = await requireUser(services, request);
    const { mode, bots = [], start = false, ...change } = parse(newRound, request.body);
    const settings = await firstSettings(courses, mode, change);
    succeed(
      response,
      await createRound(services, { host: user.id, settings, companions: [], bots, start }),
      201,
    );
  });

  router.get("/", async (request, response) => {
    const user = await requireUser(services, request);
    succeed(response, await store.rounds.listFor(user.id));
  });

  router.use("/:code", compression());
  router.get("/:code", async (request, response) => {
    const address = addressOf(request);
    await rates.spend("readRound", address);
    const user = await accounts.authenticate(request.headers);
    const asker = { address, user: user?.id };
    const { codes, invited } = await lookUpRound(services, request.params.code, asker);
    const events = await store.rounds.load(codes.id);
    const { phase, settings, golfers } = foldRound(events);
    if (!invited && !settings.watching && !golfers.some(({ userId }) => userId === user?.id)) {
      throw new Refusal("forbidden", WATCHING_IS_OFF);
    }
    const result: RoundLog = {
      id: codes.id,
      ...(invited && { code: codes.code }),
      watchCode: codes.watchCode,
      phase,
      settings,
      people: await store.users.people(golfers.map(({ userId }) => userId)),
      events,
    };
    succeed(response, result);
  });

  return router;
}
