import { matchMaker } from "@colyseus/core";
import { Router } from "express";
import { z } from "zod";
import { pairingRequest } from "../../shared/protocol/monitor-requests.ts";
import { MONITOR_LIMITS, type PairingCode, type PairingGrant } from "../../shared/protocol/monitors.ts";
import { parse } from "../../shared/protocol/parse.ts";
import { Refusal } from "../../shared/refusal.ts";
import { hashToken, makeToken } from "../accounts/tokens.ts";
import { cleanCode, newCodes } from "../codes.ts";
import { pairingsTopic } from "../rooms/monitor/presence.ts";
import type { Services } from "../services.ts";
import { addressOf } from "./address.ts";
import { requireUser } from "./auth.ts";
import { succeed } from "./respond.ts";

export function monitorsRouter(services: Services): Router {
  const { store, rates } = services;
  const { codeSeconds, pairingsPerUser } = MONITOR_LIMITS;
  return Router()
    .get("/", async (request, response) => {
      succeed(response, await store.monitors.listFor((await requireUser(services, request)).id));
    })
    .post("/code", async (request, response) => {
      const { id } = await requireUser(services, request);
      await rates.spend("pairingCode", id);
      if ((await store.monitors.listFor(id)).length >= pairingsPerUser) {
        throw new Refusal("conflict", `You can pair at most ${pairingsPerUser} monitors. Revoke one first.`);
      }
      const { code } = newCodes();
      await store.monitors.offer(hashToken(code), id, Date.now() + codeSeconds * 1000);
      succeed<PairingCode>(response, { code, seconds: codeSeconds }, 201);
    })
    .post("/", async (request, response) => {
      const { code, name } = parse(pairingRequest, request.body);
      await rates.spend("pairing", addressOf(request));
      const token = makeToken();
      const userId = await store.monitors.pair(hashToken(cleanCode(code)), hashToken(token), name);
      const [user] = userId ? await store.users.people([userId]) : [];
      if (!user) {
        throw new Refusal("not_found", "That code is wrong, used or expired. Get a new one in the game.");
      }
      succeed<PairingGrant>(response, { token, userName: user.name }, 201);
    })
    .delete("/:id", async (request, response) => {
      const { id } = await requireUser(services, request);
      const pairing = z.uuid().safeParse(request.params.id).data;
      if (!pairing || !(await store.monitors.revoke(id, pairing))) {
        throw new Refusal("not_found", "You have no paired monitor with that id.");
      }
      await matchMaker.presence.publish(pairingsTopic(id), pairing);
      succeed(response, null);
    });
}
