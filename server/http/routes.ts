import { isUtf8 } from "node:buffer";
import express, { type Express, type RequestHandler } from "express";
import type { ServerInfo } from "../../shared/protocol/accounts.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { Refusal } from "../../shared/refusal.ts";
import { builtPath } from "../build/paths.ts";
import type { Services } from "../services.ts";
import { authRouter, requireAdmin } from "./auth.ts";
import { baysRouter } from "./bays.ts";
import { courseImportsRouter } from "./course-imports.ts";
import { coursesRouter } from "./courses.ts";
import { securityHeaders } from "./headers.ts";
import { matchmakeRouter } from "./matchmake.ts";
import { meRouter } from "./me.ts";
import { modelsRouter } from "./models.ts";
import { monitorsRouter } from "./monitors.ts";
import { refuseOtherOrigins } from "./origin.ts";
import { recordsRouter } from "./records.ts";
import { errorHandler, succeed } from "./respond.ts";
import { roundsRouter } from "./rounds.ts";
import { twinRouter } from "./twin.ts";
import { webFiles } from "./web.ts";

const API_PATHS = ["/api", "/matchmake", "/healthz"];

/** Any Content-Type is read as JSON, since `curl -d` calls it a form. The origin check stops real forms. */
const jsonBody = express.json({
  type: () => true,
  limit: LIMITS.bodyBytes,
  verify: (_request, _response, bytes) => {
    if (!isUtf8(bytes)) throw new Refusal("invalid", "The body is not UTF-8 text.");
  },
});

const uncached: RequestHandler = (_request, response, next) => {
  response.set("Cache-Control", "no-store");
  next();
};

const notFound: RequestHandler = (request) => {
  throw new Refusal("not_found", `There is nothing to ${request.method} at this path.`);
};

export function createRoutes(services: Services, describeServer: () => ServerInfo): Express {
  const { config, log, store } = services;
  return express()
    .set("trust proxy", config.trustProxy)
    .use(securityHeaders(), refuseOtherOrigins(config))
    .use(API_PATHS, uncached)
    .use("/api/models", modelsRouter(services))
    .use("/api/courses", courseImportsRouter(services))
    .use(API_PATHS, jsonBody)
    .get("/healthz", async (_request, response) => {
      await store.courses.published().catch((cause) => {
        throw new Refusal("unavailable", "The database does not answer.", { cause });
      });
      succeed(response, "ready");
    })
    .get("/api/server", (_request, response) => succeed(response, describeServer()))
    .get("/api/admin", async (request, response) => {
      await requireAdmin(services, request);
      succeed(response, null);
    })
    .use("/api/auth", authRouter(services))
    .use("/api/me/twin", twinRouter(services))
    .use("/api/me", meRouter(services))
    .use("/api/bay", baysRouter(services))
    .use("/api/courses", coursesRouter(services))
    .use("/api/monitors", monitorsRouter(services))
    .use("/api/records", recordsRouter(services))
    .use("/api/rounds", roundsRouter(services))
    .use("/matchmake", matchmakeRouter(services))
    .use(API_PATHS, notFound)
    .use(webFiles(builtPath("web")), notFound)
    .use(errorHandler(log));
}
