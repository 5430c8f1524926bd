import type { Databases } from "./tables.ts";

/** What all the processes of one Sandbar must agree on. */
export class SecretStore {
  constructor(private readonly databases: Databases) {}

  /** Gives the first value that was ever offered under the name. */
  async agree(name: string, offer: string): Promise<string> {
    const { value } = await this.databases.writer
      .insertInto("secrets")
      .values({ name, value: offer })
      .onConflict((conflict) => conflict.column("name").doUpdateSet({ name }))
      .returning("value")
      .executeTakeFirstOrThrow();
    return value;
  }
}
