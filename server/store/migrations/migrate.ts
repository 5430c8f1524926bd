import { type Migration, Migrator } from "kysely";
import type { Database } from "../tables.ts";
import { foundation } from "./001-foundation.ts";
import { arena } from "./002-arena.ts";
import { twins } from "./003-twins.ts";
import { models } from "./004-models.ts";
import { monitors } from "./005-monitors.ts";
import { bays } from "./006-bays.ts";
import { keys } from "./007-keys.ts";
import { records } from "./008-records.ts";
import { bans } from "./009-bans.ts";
import { tournaments } from "./010-tournaments.ts";

/** In order. A released migration is never edited. */
const MIGRATIONS: Record<string, Migration> = {
  "001-foundation": foundation,
  "002-arena": arena,
  "003-twins": twins,
  "004-models": models,
  "005-monitors": monitors,
  "006-bays": bays,
  "007-keys": keys,
  "008-records": records,
  "009-bans": bans,
  "010-tournaments": tournaments,
};

export async function migrate(database: Database): Promise<void> {
  const migrator = new Migrator({ db: database, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
