export interface WorkerSettings {
  file: string;
  role: "writer" | "reader";
}

export type Value = string | number | Uint8Array | null;

export type WorkerRequest =
  { type: "query"; sql: string; values: Value[] } | { type: "rollback" } | { type: "close" };

export type WorkerReply<Row> = { rows: Row[]; changes?: number } | { error: string; code: unknown };
