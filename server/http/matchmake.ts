import { matchMaker } from "@colyseus/core";
import { type Request, Router } from "express";
import { z } from "zod";
import { parse } from "../../shared/protocol/parse.ts";
import type { Account } from "../../shared/protocol/people.ts";
import { Refusal } from "../../shared/refusal.ts";
import type { GolfTicket } from "../rooms/golf/golf-room.ts";
import { lookUpRound } from "../rounds/codes.ts";
import type { Services } from "../services.ts";
import { addressOf } from "./address.ts";
import { errorHandler } from "./respond.ts";

const byCode = z.object({ code: z.string("must be an invite code or a watch code").max(200) });

/** What a room is told of a join. The server writes all of it: no option of the client's reaches a room. */
interface Admission {
  /** Joins with the same key lead to the same room. */
  key: string;
  ticket: object;
}

type Gate = (services: Services, request: Request, user: Account | undefined) => Promise<Admission>;

const GATES = new Map<string, Gate>([
  ["lobby", async () => ({ key: "lobby", ticket: {} })],
  [
    "golf",
    async (services, request, user) => {
      const { code } = parse(byCode, request.body);
      const { codes, invited } = await lookUpRound(services, code, {
        address: addressOf(request),
        user: user?.id,
      });
      if (invited && !user) throw new Refusal("unauthorized", "Log in, or play as a guest, to take a seat.");
      const ticket: GolfTicket = { roundId: codes.id, codes, user: invited && user ? user : null };
      return { key: codes.id, ticket };
    },
  ],
]);

/**
 * Stands in for Colyseus's own matchmaking route, which runs outside Express and so outside its size,
 * origin and rate checks. Only `joinOrCreate` is offered: the other methods can open a second room for a round.
 */
export function matchmakeRouter(services: Services): Router {
  const router = Router();
  const lines = new Map<string, Promise<unknown>>();

  /** Colyseus waits only a second for a room that is being made, and then makes another. */
  function inTurn<Result>(key: string, join: () => Promise<Result>): Promise<Result> {
    const result = (lines.get(key) ?? Promise.resolve()).then(join, join);
    const forget = (): void => {
      if (lines.get(key) === result) lines.delete(key);
    };
    lines.set(key, result);
    result.then(forget, forget);
    return result;
  }

  router.post("/:method/:room", async (request, response) => {
    const { method, room } = request.params;
    const gate = GATES.get(room);
    if (!gate) throw new Refusal("not_found", `The rooms are ${[...GATES.keys()].join(", ")}.`);
    if (method !== "joinOrCreate") throw new Refusal("invalid", "Rooms are joined with joinOrCreate.");
    const user = await services.accounts.authenticate(request.headers);
    await services.rates.spend("join", user?.id ?? addressOf(request));
    const { key, ticket } = await gate(services, request, user);
    const reservation = await inTurn(key, () => matchMaker.joinOrCreate(room, ticket)).catch(
      (cause: unknown) => {
        throw new Refusal("unavailable", "The room could not be opened. Try again in a moment.", { cause });
      },
    );
    response.json(reservation);
  });

  // The SDK shows a body's top-level `message`, and knows nothing of the envelope.
  return router.use(errorHandler(services.log, ({ message }) => ({ message })));
}
