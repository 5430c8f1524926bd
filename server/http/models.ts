import { Router } from "express";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { validate as isUuid } from "uuid";
import { z } from "zod";
import { MEGABYTE, MODEL_LIMITS, MODEL_TOO_LARGE } from "../../shared/protocol/models.ts";
import { parse } from "../../shared/protocol/parse.ts";
import { displayName } from "../../shared/protocol/text.ts";
import { Refusal } from "../../shared/refusal.ts";
import { readUpload } from "../models/read-upload.ts";
import type { Services } from "../services.ts";
import { requireUser } from "./auth.ts";
import { fileReceiver } from "./receive-file.ts";
import { succeed } from "./respond.ts";
import { FOR_GOOD } from "./web.ts";

const CACHED_BYTES = 64 * MEGABYTE;

const uploadQuery = z.object({ name: displayName.default("My model") });
const receiveFile = fileReceiver(MODEL_LIMITS.uploadBytes, MODEL_TOO_LARGE);

export function modelsRouter(services: Services): Router {
  const { store, rates } = services;
  const uploading = new Set<string>();
  const oneAtATime = pLimit(1);
  // A crowd asks for the same model at the same moment, and it is read once for them all.
  const files = new LRUCache<string, Uint8Array>({
    maxSize: CACHED_BYTES,
    sizeCalculation: (glb) => glb.length,
    ignoreFetchAbort: true,
    fetchMethod: (id) => store.models.glb(id),
  });

  return Router()
    .post("/", async (request, response) => {
      const user = await requireUser(services, request);
      const { name } = parse(uploadQuery, request.query);
      await rates.spend("uploadModel", user.id);
      if (uploading.has(user.id)) throw new Refusal("conflict", "Your last upload is still under way.");
      if (uploading.size >= MODEL_LIMITS.uploadsAtOnce)
        throw new Refusal("unavailable", "The server is busy with other models. Try again in a minute.");
      uploading.add(user.id);
      try {
        const model = await oneAtATime(readUpload, await receiveFile(request, response));
        succeed(response, await store.models.add(user.id, { name, ...model }), 201);
      } finally {
        uploading.delete(user.id);
      }
    })
    .get("/", async (request, response) => {
      succeed(response, await store.models.ownedBy((await requireUser(services, request)).id));
    })
    .get("/:id", async ({ params: { id } }, response) => {
      const glb = isUuid(id) && (await files.fetch(id));
      if (!glb) throw new Refusal("not_found", "There is no such model.");
      // `send` would hash megabytes for an ETag at each request.
      response.type("model/gltf-binary").set("Cache-Control", FOR_GOOD).end(glb);
    })
    .delete("/:id", async (request, response) => {
      const user = await requireUser(services, request);
      const { id } = request.params;
      if (!(await store.models.isOwnedBy(user.id, id)))
        throw new Refusal("not_found", "You have no such model.");
      const twin = await store.users.twinOf(user.id);
      if (twin.model === id) await store.users.setTwin(user.id, { ...twin, model: "" });
      await store.models.delete(id);
      files.delete(id);
      succeed(response, null);
    });
}
