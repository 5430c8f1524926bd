import { type Request, Router } from "express";
import { bayChange, typedGolfer } from "../../shared/protocol/bays.ts";
import { parse } from "../../shared/protocol/parse.ts";
import { Refusal } from "../../shared/refusal.ts";
import { nextGroup, setUpBay, startRound } from "../bays/bay.ts";
import { addScanned, addTyped, findByJoinCode, removeGolfer } from "../bays/group.ts";
import { groupOf, screenOf, viewOf } from "../bays/views.ts";
import { cleanCode } from "../codes.ts";
import type { Services } from "../services.ts";
import { addressOf } from "./address.ts";
import { requireUser } from "./auth.ts";
import { succeed } from "./respond.ts";

/** No route takes a bay's id: the bay that a request runs is always that of the user who sends it. */
export function baysRouter(services: Services): Router {
  const { store, accounts, rates } = services;
  const router = Router();

  async function changer(request: Request): Promise<string> {
    const { id } = await requireUser(services, request);
    await rates.spend("changeBay", id);
    return id;
  }

  router.use(async (request, _response, next) => {
    await rates.spend("callBay", addressOf(request));
    next();
  });

  router.get("/", async (request, response) => {
    const user = await accounts.authenticate(request.headers);
    const bay = user && (await store.bays.find("user_id", user.id));
    succeed(response, bay ? await viewOf(services, bay) : null);
  });

  router.put("/", async (request, response) => {
    const bay = await setUpBay(services, await changer(request), parse(bayChange, request.body));
    succeed(response, await viewOf(services, bay));
  });

  router.post("/golfers", async (request, response) => {
    const bay = await addTyped(services, await changer(request), parse(typedGolfer, request.body).name);
    succeed(response, await viewOf(services, bay));
  });

  router.delete("/golfers/:id", async (request, response) => {
    const bay = await removeGolfer(services, await changer(request), request.params.id);
    succeed(response, await viewOf(services, bay));
  });

  router.post("/start", async (request, response) => {
    succeed(response, await startRound(services, await changer(request)));
  });

  router.post("/next-group", async (request, response) => {
    succeed(response, await viewOf(services, await nextGroup(services, await changer(request))));
  });

  router.get("/join/:code", async (request, response) => {
    succeed(response, await groupOf(services, await findByJoinCode(services, request.params.code)));
  });

  router.post("/join/:code", async (request, response) => {
    const bay = await addScanned(services, request.params.code, await changer(request));
    succeed(response, await groupOf(services, bay));
  });

  router.get("/tv/:code", async (request, response) => {
    const bay = await store.bays.find("tv_code", cleanCode(request.params.code));
    if (!bay) throw new Refusal("not_found", "No bay has that TV address. Check it in the bay's settings.");
    succeed(response, await screenOf(services, bay));
  });

  return router;
}
