import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { type Request, type Response, Router } from "express";
import { LRUCache } from "lru-cache";
import type { Hole } from "../../shared/course/model.ts";
import { overviewOf } from "../../shared/course/overview.ts";
import type { CourseVersion } from "../../shared/protocol/courses.ts";
import type { Envelope } from "../../shared/protocol/errors.ts";
import { Refusal } from "../../shared/refusal.ts";
import type { Services } from "../services.ts";
import { FOR_GOOD } from "./web.ts";

const CACHED_BYTES = 32 * 1024 * 1024;
const CACHED_OVERVIEWS = 200;

function pack<Result>(result: Result): Promise<Buffer> {
  return promisify(gzip)(JSON.stringify({ status: "success", result } satisfies Envelope<Result>));
}

async function sendPacked(
  request: Request,
  response: Response,
  packed: Buffer,
  caching: string,
): Promise<void> {
  response.type("json").vary("Accept-Encoding").set("Cache-Control", caching);
  if (request.acceptsEncodings("gzip")) response.set("Content-Encoding", "gzip").send(packed);
  else response.send(await promisify(gunzip)(packed));
}

export function coursesRouter({ courses }: Services): Router {
  // A crowd asks for the same hole at the same moment, and it is compressed once for them all.
  const packedHoles = new LRUCache<string, Buffer, { course: CourseVersion; number: number }>({
    maxSize: CACHED_BYTES,
    sizeCalculation: (packed) => packed.length,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context: { course, number } }) =>
      pack((await courses.hole(course.id, course.version, number)).hole),
  });

  const packedOverviews = new LRUCache<string, Buffer, CourseVersion>({
    max: CACHED_OVERVIEWS,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context: course }) => {
      const holes: Hole[] = [];
      // One at a time, so that live rooms run in between.
      for (const { number } of course.holes)
        holes.push((await courses.hole(course.id, course.version, number)).hole);
      return pack(overviewOf(holes));
    },
  });

  async function requireVersion({ id, version }: { id: string; version: string }): Promise<CourseVersion> {
    const course = /\p{Cc}/u.test(id + version) ? undefined : await courses.version(id, version);
    if (!course) throw new Refusal("not_found", "There is no such version of that course.");
    return course;
  }

  return Router()
    .get("/", async (request, response) => {
      await sendPacked(request, response, await pack(await courses.list()), "no-cache");
    })
    .get("/:id/:version", async (request, response) => {
      await sendPacked(request, response, await pack(await requireVersion(request.params)), FOR_GOOD);
    })
    .get("/:id/:version/overview", async (request, response) => {
      const course = await requireVersion(request.params);
      const key = JSON.stringify([course.id, course.version]);
      await sendPacked(
        request,
        response,
        await packedOverviews.forceFetch(key, { context: course }),
        FOR_GOOD,
      );
    })
    .get("/:id/:version/holes/:number", async (request, response) => {
      const course = await requireVersion(request.params);
      const number = course.holes.find((hole) => String(hole.number) === request.params.number)?.number;
      if (number === undefined) throw new Refusal("not_found", "That course has no such hole.");
      const key = JSON.stringify([course.id, course.version, number]);
      await sendPacked(
        request,
        response,
        await packedHoles.forceFetch(key, { context: { course, number } }),
        FOR_GOOD,
      );
    });
}
