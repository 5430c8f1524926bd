import type { Kysely, Migration } from "kysely";

export const bans: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema.alterTable("users").addColumn("banned_at", "bigint").execute();
  },
};
