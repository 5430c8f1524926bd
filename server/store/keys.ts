import type { Databases } from "./tables.ts";

export class KeyStore {
  constructor(private readonly databases: Databases) {}

  find(tokenHash: string): Promise<{ name: string } | undefined> {
    return this.databases.reader
      .selectFrom("api_keys")
      .select("name")
      .where("token_hash", "=", tokenHash)
      .executeTakeFirst();
  }
}
