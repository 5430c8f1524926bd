import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Dialect, Kysely, type LogEvent } from "kysely";
import type { Config } from "../config.ts";
import { queryTime } from "../metrics.ts";
import { SetupError } from "../setup-error.ts";
import { migrate } from "./migrations/migrate.ts";
import { sqliteDialect } from "./sqlite/dialect.ts";
import type { Databases, Tables } from "./tables.ts";

export type StorePlace = Pick<Config, "dataDir" | "databaseUrl">;

interface Source {
  /** For messages, so with no password in it. */
  name: string;
  dialect(role: keyof Databases): Dialect;
}

function timeQuery({ queryDurationMillis }: LogEvent): void {
  queryTime.observe(queryDurationMillis / 1000);
}

export function databaseFile(dataDir: string): string {
  return join(dataDir, "sandbar.db");
}

async function sourceOf({ dataDir, databaseUrl }: StorePlace): Promise<Source> {
  if (databaseUrl) {
    const { postgresDialect } = await import("./postgres.ts");
    return { name: "at DATABASE_URL", dialect: () => postgresDialect(databaseUrl) };
  }
  const file = databaseFile(dataDir);
  // SQLite would make it readable by everyone, and it holds password hashes and invite codes.
  if (!existsSync(file)) {
    await writeFile(file, "", { flag: "a", mode: 0o600 }).catch((cause) => {
      throw new SetupError(`Cannot open the database ${file}`, cause);
    });
  }
  return { name: file, dialect: (role) => sqliteDialect({ file, role }) };
}

/** Opens PostgreSQL if there is a URL, and otherwise the file in the data folder, and brings its tables up to date. */
export async function openDatabases(place: StorePlace): Promise<Databases> {
  await mkdir(place.dataDir, { recursive: true, mode: 0o700 }).catch((cause) => {
    throw new SetupError(`DATA_DIR: cannot make the folder ${place.dataDir}`, cause);
  });
  const { name, dialect } = await sourceOf(place);
  const writer = new Kysely<Tables>({ dialect: dialect("writer"), log: timeQuery });
  try {
    await migrate(writer);
  } catch (cause) {
    await writer.destroy();
    throw new SetupError(`Cannot open the database ${name}`, cause);
  }
  const reader = new Kysely<Tables>({ dialect: dialect("reader"), log: timeQuery });
  // Kysely closes only a driver that it has used.
  await reader.selectFrom("courses").select("id").limit(1).execute();
  return { writer, reader };
}
