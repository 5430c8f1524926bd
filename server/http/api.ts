import type { ServerInfo } from "../../shared/protocol/accounts.ts";
import type { Services } from "../services.ts";
import { authRoutes } from "./auth.ts";
import { bayRoutes } from "./bays.ts";
import { boardRoutes } from "./boards.ts";
import { courseImportRoutes } from "./course-imports.ts";
import { courseRoutes } from "./courses.ts";
import { keyRoutes } from "./keys.ts";
import { meRoutes } from "./me.ts";
import { modelRoutes } from "./models.ts";
import { monitorRoutes } from "./monitors.ts";
import { withDocument } from "./openapi.ts";
import { profileRoutes } from "./profile.ts";
import { recordRoutes } from "./records.ts";
import { roomRoutes } from "./rooms.ts";
import { roundRoutes } from "./rounds.ts";
import type { Route } from "./route.ts";
import { statusRoutes } from "./status.ts";
import { tournamentRoutes } from "./tournaments.ts";
import { twinRoutes } from "./twin.ts";
import { userRoutes } from "./users.ts";

/** Every route of the REST API. Of two paths that match a request, the earlier one serves it. */
export function apiRoutes(services: Services, describeServer: () => ServerInfo): Route[] {
  return withDocument([
    ...statusRoutes(services, describeServer),
    ...authRoutes(services),
    ...meRoutes(services),
    ...profileRoutes(services),
    ...twinRoutes(services),
    ...modelRoutes(services),
    ...courseRoutes(services),
    ...courseImportRoutes(services),
    ...roundRoutes(services),
    ...recordRoutes(services),
    ...boardRoutes(services),
    ...monitorRoutes(services),
    ...bayRoutes(services),
    ...userRoutes(services),
    ...roomRoutes(),
    ...tournamentRoutes(services),
    ...keyRoutes(services),
  ]);
}
