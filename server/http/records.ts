import { recordQuery, scoreRecord } from "../../shared/protocol/records.ts";
import { Refusal } from "../../shared/refusal.ts";
import type { Services } from "../services.ts";
import { succeed, succeedWithPage } from "./respond.ts";
import { type Route, route } from "./route.ts";

export function recordRoutes({ store }: Services): Route[] {
  return [
    route(
      "GET",
      "/api/records",
      { access: "reader", summary: "Records, newest first", query: recordQuery },
      async ({ caller, query, response }) => {
        if (caller.kind === "user") {
          const { id } = caller.user;
          query.user_id ??= id;
          if (query.user_id !== id && !(await store.users.isCompanionOf(id, query.user_id))) {
            throw new Refusal("forbidden", "user_id: only an admin may read another user's records");
          }
        }
        const { records, next } = await store.records.page(query);
        succeedWithPage(response, records, next);
      },
    ),
    route(
      "POST",
      "/api/records",
      { access: "scorer", summary: "Post a record from outside", body: scoreRecord, status: 201 },
      async ({ body, response }) => {
        if (await store.rounds.findById(body.session_id)) {
          throw new Refusal(
            "conflict",
            "session_id: is the id of a Sandbar round, which keeps its own records",
          );
        }
        const { outcome, record } = await store.records.post(body);
        if (outcome === "conflict") {
          throw new Refusal(
            "conflict",
            "A different record is already stored for this session_id and user_id.",
          );
        }
        succeed(response, record, outcome === "stored" ? 201 : 200);
      },
    ),
  ];
}
