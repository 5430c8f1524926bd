import { isDeepStrictEqual } from "node:util";
import { v7 as timeOrderedId } from "uuid";
import type { RecordQuery, ScoreRecord, StoredRecord } from "../../shared/protocol/records.ts";
import type { Database, Databases, Tables } from "./tables.ts";

type Row = Tables["records"];

function makeRow(record: ScoreRecord, source: Row["source"]): Row {
  return {
    id: timeOrderedId(),
    session_id: record.session_id,
    user_id: record.user_id,
    map_id: record.map_id,
    par_score: JSON.stringify(record.par_score),
    hole_count: record.hole_count,
    player_count: record.player_count,
    mode_type: record.mode_type,
    timestamp: record.timestamp,
    rank: record.rank,
    source,
    created_at: Date.now(),
  };
}

function parseRow({ source: _source, created_at, ...row }: Row): StoredRecord {
  return { ...row, par_score: JSON.parse(row.par_score), create_time: new Date(created_at).toISOString() };
}

function contentOf({ id: _id, created_at: _createdAt, ...content }: Row): Omit<Row, "id" | "created_at"> {
  return content;
}

/** Part of a round's append. A golfer who had a record before keeps its id. */
export async function replaceRefereed(
  database: Database,
  round: string,
  records: ScoreRecord[],
): Promise<void> {
  const golfers = records.map((record) => record.user_id);
  await database
    .deleteFrom("records")
    .where("session_id", "=", round)
    .$if(golfers.length > 0, (query) => query.where("user_id", "not in", golfers))
    .execute();
  for (const record of records) {
    const row = makeRow(record, "refereed");
    await database
      .insertInto("records")
      .values(row)
      .onConflict((conflict) => conflict.columns(["session_id", "user_id"]).doUpdateSet(contentOf(row)))
      .execute();
  }
}

export class RecordStore {
  constructor(private readonly databases: Databases) {}

  /** Stores a record from outside, unless its session and user have one. Gives whichever is in the store. */
  async post(
    record: ScoreRecord,
  ): Promise<{ outcome: "stored" | "repeat" | "conflict"; record: StoredRecord }> {
    const { writer } = this.databases;
    const row = makeRow(record, "posted");
    await writer
      .insertInto("records")
      .values(row)
      .onConflict((conflict) => conflict.columns(["session_id", "user_id"]).doNothing())
      .execute();
    const kept = await writer
      .selectFrom("records")
      .selectAll()
      .where("session_id", "=", row.session_id)
      .where("user_id", "=", row.user_id)
      .executeTakeFirstOrThrow();
    if (kept.id === row.id) return { outcome: "stored", record: parseRow(kept) };
    const same = isDeepStrictEqual(contentOf(kept), contentOf(row));
    return { outcome: same ? "repeat" : "conflict", record: parseRow(kept) };
  }

  /** Newest first. Paging by key costs the same at any depth, and new records shift no later page. */
  async page({
    user_id,
    mode_type,
    limit,
    cursor,
  }: RecordQuery): Promise<{ records: StoredRecord[]; next: string | null }> {
    let query = this.databases.reader.selectFrom("records").selectAll();
    if (user_id) query = query.where("user_id", "=", user_id);
    if (mode_type) query = query.where("mode_type", "=", mode_type);
    if (cursor) query = query.where("id", "<", cursor);
    const rows = await query
      .orderBy("id", "desc")
      .limit(limit + 1)
      .execute();
    const records = rows.slice(0, limit).map(parseRow);
    return { records, next: rows.length > limit ? (records.at(-1)?.id ?? null) : null };
  }
}
