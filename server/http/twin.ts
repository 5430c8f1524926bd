import { Router } from "express";
import { parse } from "../../shared/protocol/parse.ts";
import { twinChange } from "../../shared/protocol/twins.ts";
import { Refusal } from "../../shared/refusal.ts";
import type { Services } from "../services.ts";
import { requireUser } from "./auth.ts";
import { succeed } from "./respond.ts";

export function twinRouter(services: Services): Router {
  const { store, rates } = services;
  return Router()
    .get("/", async (request, response) => {
      succeed(response, await store.users.twinOf((await requireUser(services, request)).id));
    })
    .patch("/", async (request, response) => {
      const { id } = await requireUser(services, request);
      const change = parse(twinChange, request.body);
      await rates.spend("changeProfile", id);
      if (change.model && !(await store.models.isOwnedBy(id, change.model)))
        throw new Refusal("invalid", "model: must be the id of one of your own models, or empty");
      const twin = { ...(await store.users.twinOf(id)), ...change };
      await store.users.setTwin(id, twin);
      succeed(response, twin);
    });
}
