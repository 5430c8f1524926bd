import type { z } from "zod";
import { Refusal } from "../refusal.ts";

const ISSUES_NAMED = 3;
const MESSAGE_LENGTH = 400;

/** Turns unchecked input into a value, or refuses it with a message that names the fields at fault. */
export function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const causes = parsed.error.issues
    .slice(0, ISSUES_NAMED)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message));
  throw new Refusal("invalid", causes.join("; ").slice(0, MESSAGE_LENGTH));
}
