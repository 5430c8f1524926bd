import type { Logger } from "pino";
import type { Accounts } from "./accounts/accounts.ts";
import type { Cluster } from "./cluster/cluster.ts";
import type { Config } from "./config/config.ts";
import type { Courses } from "./courses/courses.ts";
import type { RateLimits } from "./rate-limits.ts";
import type { OpenRounds } from "./rounds/open-rounds.ts";
import type { Store } from "./store/store.ts";

/** What routers and rooms are handed. */
export interface Services {
  config: Config;
  log: Logger;
  store: Store;
  accounts: Accounts;
  courses: Courses;
  rates: RateLimits;
  cluster: Cluster;
  openRounds: OpenRounds;
  /** Rooms can be joined only while it is `open`, but for arena matches in play while it is `draining`. */
  phase: "starting" | "open" | "draining" | "closing";
}
