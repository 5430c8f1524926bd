import { profileChange } from "../../shared/protocol/accounts.ts";
import type { Services } from "../services.ts";
import { type Route, route } from "./route.ts";

export function meRoutes({ store, rates }: Services): Route[] {
  return [
    // Being logged out is no error, and a 401 would put one in every visitor's console.
    route("GET", "/api/me", { access: "visitor", summary: "Your account, or null" }, ({ caller }) => caller),
    route(
      "PATCH",
      "/api/me",
      { access: "user", summary: "Change your name or picture", body: profileChange },
      async ({ caller, body }) => {
        await rates.spend("changeProfile", caller.id);
        return store.users.update(caller.id, body);
      },
    ),
    route("GET", "/api/me/arena", { access: "user", summary: "Your Boom Boom results" }, ({ caller }) =>
      store.arena.profile(caller.id),
    ),
  ];
}
