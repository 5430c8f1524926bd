import { createHash } from "node:crypto";
import type { Course } from "../shared/course/model.ts";

/** A version is named by its content, so the same name always means the same ground. */
export function versionOf(course: Course): string {
  return createHash("sha256").update(JSON.stringify(course)).digest("hex").slice(0, 16);
}
