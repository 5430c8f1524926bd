import { Router } from "express";
import { profileChange } from "../../shared/protocol/accounts.ts";
import { parse } from "../../shared/protocol/parse.ts";
import type { Services } from "../services.ts";
import { requireUser } from "./auth.ts";
import { succeed } from "./respond.ts";

export function meRouter(services: Services): Router {
  return Router()
    .get("/", async (request, response) => {
      // Being logged out is no error, and a 401 would put one in every visitor's console.
      succeed(response, (await services.accounts.authenticate(request.headers)) ?? null);
    })
    .get("/arena", async (request, response) => {
      succeed(response, await services.store.arena.profile((await requireUser(services, request)).id));
    })
    .patch("/", async (request, response) => {
      const { id } = await requireUser(services, request);
      const change = parse(profileChange, request.body);
      await services.rates.spend("changeProfile", id);
      succeed(response, await services.store.users.update(id, change));
    });
}
