import { Router } from "express";
import { parse } from "../../shared/protocol/parse.ts";
import { recordQuery, scoreRecord } from "../../shared/protocol/records.ts";
import { Refusal } from "../../shared/refusal.ts";
import type { Services } from "../services.ts";
import { requireUserOrAdmin } from "./auth.ts";
import { succeed, succeedWithPage } from "./respond.ts";

export function recordsRouter(services: Services): Router {
  const { store } = services;
  return Router()
    .get("/", async (request, response) => {
      const caller = await requireUserOrAdmin(services, request);
      const query = parse(recordQuery, request.query);
      if (caller !== "admin") {
        query.user_id ??= caller.id;
        if (query.user_id !== caller.id && !(await store.users.isCompanionOf(caller.id, query.user_id))) {
          throw new Refusal("forbidden", "user_id: only an admin may read another user's records");
        }
      }
      const { records, next } = await store.records.page(query);
      succeedWithPage(response, records, next);
    })
    .post("/", async (request, response) => {
      if ((await requireUserOrAdmin(services, request)) !== "admin") {
        throw new Refusal("forbidden", "Posting a record takes the admin token.");
      }
      const posted = parse(scoreRecord, request.body);
      if (await store.rounds.findById(posted.session_id)) {
        throw new Refusal(
          "conflict",
          "session_id: is the id of a Sandbar round, which keeps its own records",
        );
      }
      const { outcome, record } = await store.records.post(posted);
      if (outcome === "conflict") {
        throw new Refusal(
          "conflict",
          "A different record is already stored for this session_id and user_id.",
        );
      }
      succeed(response, record, outcome === "stored" ? 201 : 200);
    });
}
