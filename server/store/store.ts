import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Kysely } from "kysely";
import { SetupError } from "../setup-error.ts";
import { AccountStore } from "./accounts.ts";
import { ArenaStore } from "./arena.ts";
import { BayStore } from "./bays.ts";
import { BoardStore } from "./boards.ts";
import { CourseStore } from "./courses.ts";
import { KeyStore } from "./keys.ts";
import { LoginStore } from "./logins.ts";
import { migrate } from "./migrations/migrate.ts";
import { ModelStore } from "./models.ts";
import { MonitorStore } from "./monitors.ts";
import { ProfileStore } from "./profile.ts";
import { RecordStore } from "./records.ts";
import { RoundStore } from "./rounds.ts";
import { sqliteDialect } from "./sqlite/dialect.ts";
import type { Tables } from "./tables.ts";
import { TournamentStore } from "./tournaments.ts";
import { UserStore } from "./users.ts";

export interface Store {
  users: UserStore;
  accounts: AccountStore;
  logins: LoginStore;
  keys: KeyStore;
  rounds: RoundStore;
  records: RecordStore;
  boards: BoardStore;
  profiles: ProfileStore;
  courses: CourseStore;
  arena: ArenaStore;
  models: ModelStore;
  monitors: MonitorStore;
  bays: BayStore;
  tournaments: TournamentStore;
  close(): Promise<void>;
}

/** Opens the database in a data folder, making both if need be. */
export async function openStore(dataDir: string): Promise<Store> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch((cause) => {
    throw new SetupError(`DATA_DIR: cannot make the folder ${dataDir}`, cause);
  });
  const file = join(dataDir, "sandbar.db");
  const writer = new Kysely<Tables>({ dialect: sqliteDialect({ file, role: "writer" }) });
  try {
    // SQLite would make it readable by everyone, and it holds password hashes and invite codes.
    if (!existsSync(file)) await writeFile(file, "", { flag: "a", mode: 0o600 });
    await migrate(writer);
  } catch (cause) {
    await writer.destroy();
    throw new SetupError(`Cannot open the database ${file}`, cause);
  }
  const reader = new Kysely<Tables>({ dialect: sqliteDialect({ file, role: "reader" }) });
  // Kysely closes only a driver that it has used.
  await reader.selectFrom("courses").select("id").limit(1).execute();
  const databases = { writer, reader };
  return {
    users: new UserStore(databases),
    accounts: new AccountStore(databases),
    logins: new LoginStore(databases),
    keys: new KeyStore(databases),
    rounds: new RoundStore(databases),
    records: new RecordStore(databases),
    boards: new BoardStore(databases),
    profiles: new ProfileStore(databases),
    courses: new CourseStore(databases),
    arena: new ArenaStore(databases),
    models: new ModelStore(databases),
    monitors: new MonitorStore(databases),
    bays: new BayStore(databases),
    tournaments: new TournamentStore(databases),
    async close(): Promise<void> {
      await reader.destroy();
      await writer.destroy();
    },
  };
}
