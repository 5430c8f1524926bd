import { copyFileSync, readFileSync } from "node:fs";
import { CompiledQuery, sql } from "kysely";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { makeTempFolder, removeFolder } from "../../testing/folder.ts";
import { startServerProcess } from "../../testing/process.ts";
import { connect, databaseFile } from "../databases.ts";
import { searchQuery } from "../records.ts";
import { openStore } from "../store.ts";
import type { Database } from "../tables.ts";
import { sandbar } from "../testing/command.ts";

let dataDir: string;
let database: Database;
beforeEach(async () => {
  dataDir = makeTempFolder();
  await (await openStore({ dataDir })).close();
  database = await connect({ dataDir }, "writer");
  await sql`select 1`.execute(database);
});
afterEach(async () => {
  await database.destroy();
  removeFolder(dataDir);
});

test("a boolean is refused before it can abort the process", async () => {
  await expect(sql`select ${true}`.execute(database)).rejects.toThrow("boolean");
});

test("a full disk fails a transaction with its cause, and the next one goes through", async () => {
  await sql`pragma max_page_count = 1`.execute(database);
  const insert = (info: string) =>
    database
      .transaction()
      .execute((within) => sql`insert into course_versions values ('c', 'v', ${info})`.execute(within));
  await expect(insert("x".repeat(1e6))).rejects.toThrow("full");
  expect(await insert("{}")).toMatchObject({ numAffectedRows: 1n });
});

test("every mix of filters seeks in an index that has them all, or in the session's, and sorts nothing", async () => {
  const columns = ["session_id", "user_id", "map_id", "mode_type"];
  for (let mix = 0; mix < 32; mix++) {
    const used = columns.filter((_, index) => mix & (1 << index));
    const search = {
      ...Object.fromEntries(used.map((name) => [name, "x"])),
      ...(mix & 16 && { from: 1, until: 2 }),
    };
    const { sql, parameters } = searchQuery(database, { ...search, limit: 100 }).compile();
    const { rows } = await database.executeQuery(
      CompiledQuery.raw(`explain query plan ${sql}`, [...parameters]),
    );
    const plan = rows.map(({ detail }) => detail).join("\n");
    expect(plan).not.toContain("TEMP B-TREE");
    for (const name of search.session_id ? ["session_id"] : used) expect(plan).toContain(`${name}=?`);
    if (search.from && !search.session_id) expect(plan).toContain("id>? AND id<?");
  }
});

test("a newer version's database is left byte for byte as it was, even with the log of a crash beside it", async () => {
  await sql`insert into kysely_migration values ('999-future', '2099-01-01')`.execute(database);
  const crashed = makeTempFolder();
  onTestFinished(() => removeFolder(crashed));
  const ends = ["", "-wal"];
  for (const end of ends) copyFileSync(databaseFile(dataDir) + end, databaseFile(crashed) + end);
  const read = () => ends.map((end) => readFileSync(databaseFile(crashed) + end, "base64"));
  const before = read();
  await expect(startServerProcess({ dataDir: crashed })).rejects.toThrow("newer version of Sandbar");
  expect(read()).toEqual(before);
});

test("a folder takes one server and any command, and is free as soon as the server is killed", async () => {
  const first = await startServerProcess({ dataDir });
  onTestFinished(() => first.kill("SIGKILL"));
  await expect(startServerProcess({ dataDir })).rejects.toThrow(
    `Another Sandbar is using the data folder ${dataDir}`,
  );
  expect((await sandbar({ dataDir }, "course", "list")).stdout).toContain("sandbar-links");
  const { token } = await first.guest("Ada");
  await first.kill("SIGKILL");
  const second = await startServerProcess({ dataDir });
  onTestFinished(() => second.kill("SIGKILL"));
  expect((await second.call("GET", "/api/me", { token })).body.result.name).toBe("Ada");
  await second.kill();
});
