// Holds one SQLite connection. Its calls block, so it has a thread to itself, and answers in order.
import { parentPort, workerData } from "node:worker_threads";
import Database from "libsql";
import type { WorkerReply, WorkerRequest, WorkerSettings } from "./messages.ts";

const BUSY_TIMEOUT_MS = 5000;

const { file, role }: WorkerSettings = workerData;
let opened: Database.Database | undefined;

function open(): Database.Database {
  const database = new Database(file);
  database.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
  database.exec(
    role === "writer"
      ? "pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on"
      : "pragma query_only = on",
  );
  return database;
}

function answer(request: WorkerRequest): WorkerReply<unknown> {
  if (request.type === "close" && !opened) return { rows: [] };
  // Opened by the first request, so that a file which cannot be opened is that request's error.
  opened ??= open();
  const database = opened;
  switch (request.type) {
    case "query": {
      const statement = database.prepare(request.sql);
      if (statement.reader) return { rows: statement.all(request.values) };
      return { rows: [], changes: statement.run(request.values).changes };
    }
    case "rollback":
      // After some faults, a full disk among them, SQLite has already rolled back.
      if (database.inTransaction) database.exec("rollback");
      return { rows: [] };
    case "close":
      if (role === "writer") database.exec("pragma wal_checkpoint(passive)");
      database.close();
      return { rows: [] };
  }
}

parentPort?.on("message", (request: WorkerRequest) => {
  try {
    parentPort?.postMessage(answer(request));
  } catch (error) {
    const fault = error instanceof Error ? error : new Error(String(error));
    parentPort?.postMessage({ error: fault.message, code: "code" in fault ? fault.code : undefined });
  }
});
