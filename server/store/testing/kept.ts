import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { databaseFile } from "../databases.ts";
import { newPlace } from "./place.ts";

const FOLDERS = new URL("folders/", import.meta.url);

export const KEPT_VERSIONS = readdirSync(FOLDERS).flatMap((name) => /^(.+)\.db\.gz$/.exec(name)?.[1] ?? []);

/** A copy of the embedded data folder that was kept from a version, and what that version answered. */
export async function keptFolder(version = KEPT_VERSIONS[0]) {
  const read = (end) => gunzipSync(readFileSync(new URL(`${version}.${end}.gz`, FOLDERS)));
  const { dataDir } = await newPlace();
  writeFileSync(databaseFile(dataDir), read("db"));
  return { place: { dataDir }, ...JSON.parse(read("json").toString()) };
}
