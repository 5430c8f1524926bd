import { foldRound } from "../../shared/golf/round/fold.ts";
import { WATCHING_IS_OFF } from "../../shared/protocol/errors.ts";
import { newRound, type RoundLog } from "../../shared/protocol/rounds.ts";
import { Refusal } from "../../shared/refusal.ts";
import { createRound } from "../rounds/create.ts";
import { lookUpRound } from "../rounds/look-up.ts";
import { firstSettings } from "../rounds/settings.ts";
import type { Services } from "../services.ts";
import { roundCodesResult, roundLogResult } from "./results.ts";
import { type Route, route } from "./route.ts";

export function roundRoutes(services: Services): Route[] {
  const { store, courses, rates } = services;
  return [
    route(
      "POST",
      "/api/rounds",
      { access: "user", summary: "Create a round", result: roundCodesResult, body: newRound, status: 201 },
      async ({ caller, body }) => {
        const { mode, bots = [], start = false, ...change } = body;
        const settings = await firstSettings(courses, mode, change);
        return createRound(services, { host: caller.id, settings, companions: [], bots, start });
      },
    ),
    route(
      "GET",
      "/api/rounds",
      { access: "user", summary: "Your rounds, unfinished ones first" },
      ({ caller }) => store.rounds.listFor(caller.id),
    ),
    route(
      "GET",
      "/api/rounds/:code",
      { access: "visitor", summary: "A round's log, by its invite or watch code", result: roundLogResult },
      async ({ caller, address, param }): Promise<RoundLog> => {
        await rates.spend("readRound", address);
        const { codes, invited } = await lookUpRound(services, param("code"), { address, user: caller?.id });
        const events = await store.rounds.load(codes.id);
        const { phase, settings, golfers } = foldRound(events);
        if (!invited && !settings.watching && !golfers.some(({ userId }) => userId === caller?.id)) {
          throw new Refusal("forbidden", WATCHING_IS_OFF);
        }
        return {
          id: codes.id,
          ...(invited && { code: codes.code }),
          watchCode: codes.watchCode,
          phase,
          settings,
          people: await store.users.people(golfers.map(({ userId }) => userId)),
          events,
        };
      },
    ),
  ];
}
