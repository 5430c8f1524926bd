import { randomUUID } from "node:crypto";
import { MODEL_LIMITS, type ModelFacts, type ModelSummary } from "../../shared/protocol/models.ts";
import { Refusal } from "../../shared/refusal.ts";
import type { Database, Databases } from "./tables.ts";

interface NewModel {
  name: string;
  glb: Uint8Array;
  facts: ModelFacts;
}

async function requireRoom(database: Database, user: string, bytes: number): Promise<void> {
  const { own, stored } = await database
    .selectFrom("models")
    .select(({ fn }) => [
      fn.countAll().filterWhere("user_id", "=", user).as("own"),
      fn.sum("bytes").as("stored"),
    ])
    .executeTakeFirstOrThrow();
  if (Number(own) >= MODEL_LIMITS.perUser)
    throw new Refusal("conflict", `You can keep ${MODEL_LIMITS.perUser} models. Delete one first.`);
  if (Number(stored) + bytes > MODEL_LIMITS.serverBytes)
    throw new Refusal("conflict", "This server has no room for more models.");
}

export class ModelStore {
  constructor(private readonly databases: Databases) {}

  /** Refuses if the user, or the server, can keep no more. */
  add(user: string, { name, glb, facts }: NewModel): Promise<ModelSummary> {
    const model = { id: randomUUID(), name, bytes: glb.length };
    return this.databases.writer.transaction().execute(async (transaction) => {
      await requireRoom(transaction, user, model.bytes);
      await transaction
        .insertInto("models")
        .values({ ...model, user_id: user, facts: JSON.stringify(facts), glb, created_at: Date.now() })
        .execute();
      return { ...model, ...facts };
    });
  }

  /** Oldest first. */
  async ownedBy(user: string): Promise<ModelSummary[]> {
    const rows = await this.databases.reader
      .selectFrom("models")
      .select(["id", "name", "bytes", "facts"])
      .where("user_id", "=", user)
      .orderBy("created_at")
      .execute();
    return rows.map(({ facts, ...model }) => ({ ...model, ...JSON.parse(facts) }));
  }

  async isOwnedBy(user: string, id: string): Promise<boolean> {
    return (await this.ownedBy(user)).some((model) => model.id === id);
  }

  async has(id: string): Promise<boolean> {
    const row = await this.databases.reader
      .selectFrom("models")
      .select("id")
      .where("id", "=", id)
      .executeTakeFirst();
    return row !== undefined;
  }

  async glb(id: string): Promise<Uint8Array | undefined> {
    const row = await this.databases.reader
      .selectFrom("models")
      .select("glb")
      .where("id", "=", id)
      .executeTakeFirst();
    return row && new Uint8Array(row.glb);
  }

  async delete(id: string): Promise<void> {
    await this.databases.writer.deleteFrom("models").where("id", "=", id).execute();
  }
}
