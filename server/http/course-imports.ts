import { type RequestHandler, Router } from "express";
import { IMPORT_LIMITS, MAP_TOO_LARGE } from "../../shared/protocol/course-import.ts";
import { parse } from "../../shared/protocol/parse.ts";
import { Refusal } from "../../shared/refusal.ts";
import { Importer } from "../course-import/importer.ts";
import { type ImportOptions, importOptions } from "../course-import/options.ts";
import type { Services } from "../services.ts";
import { requireAdmin } from "./auth.ts";
import { fileReceiver } from "./receive-file.ts";
import { succeed } from "./respond.ts";

const receiveMap = fileReceiver(IMPORT_LIMITS.fileBytes, MAP_TOO_LARGE);

/** An admin's changes to the list of courses. A body here is a whole map, and is read only after the token. */
export function courseImportsRouter(services: Services): Router {
  const importer = new Importer(services.courses);
  let underWay = 0;

  function upload(
    status: number,
    work: (file: Uint8Array, options: ImportOptions) => Promise<unknown>,
  ): RequestHandler {
    return async (request, response) => {
      await requireAdmin(services, request);
      const options = parse(importOptions, request.query);
      if (underWay >= IMPORT_LIMITS.uploadsAtOnce) {
        throw new Refusal("unavailable", "The server is busy with other maps. Try again in a minute.");
      }
      underWay++;
      try {
        succeed(response, await work(await receiveMap(request, response), options), status);
      } finally {
        underWay--;
      }
    };
  }

  return Router()
    .post(
      "/preview",
      upload(200, (file, options) => importer.preview(file, options)),
    )
    .post(
      "/",
      upload(201, (file, options) => importer.add(file, options, "?course=NAME or ?course=NUMBER")),
    )
    .delete("/:id", async (request, response) => {
      await requireAdmin(services, request);
      await services.courses.unlist(request.params.id);
      succeed(response, null);
    });
}
