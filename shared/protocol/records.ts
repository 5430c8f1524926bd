import { z } from "zod";
import { LIMITS } from "./limits.ts";

const RECORD_LIMITS = { textLength: 200, strokes: 999, players: 100_000, page: 100, longestPage: 1000 };

/** An outside system's own string. It is kept and matched exactly as it was sent. */
const exactText = z
  .string()
  .max(RECORD_LIMITS.textLength)
  .refine((text) => text.trim() !== "", "must not be empty")
  .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), "must not hold control characters");

/** The body of POST /api/records: one golfer's card in one round. */
export const scoreRecord = z
  .object({
    session_id: exactText,
    user_id: exactText,
    map_id: exactText,
    /** Strokes on each hole in playing order; 0 for a hole that was not played. */
    par_score: z.array(z.int().min(0).max(RECORD_LIMITS.strokes)).min(1).max(LIMITS.holesInRound),
    hole_count: z.int().min(1).max(LIMITS.holesInRound),
    player_count: z.int().min(1).max(RECORD_LIMITS.players),
    mode_type: exactText,
    timestamp: exactText,
    rank: z.int().min(1),
  })
  .refine((record) => record.par_score.length === record.hole_count, {
    path: ["par_score"],
    message: "must have as many entries as hole_count",
  })
  .refine((record) => record.rank <= record.player_count, {
    path: ["rank"],
    message: "must not be above player_count",
  });
export type ScoreRecord = z.output<typeof scoreRecord>;

export interface StoredRecord extends ScoreRecord {
  id: string;
  /** When it was stored, in ISO 8601. */
  create_time: string;
}

/** A parameter with nothing after its "=" counts as left out. */
function parameter<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return z.preprocess((value) => (value === "" ? undefined : value), schema.optional());
}

const pageSizes = `must be a whole number from 1 to ${RECORD_LIMITS.longestPage}`;

/** The query of GET /api/records. A misspelt filter is refused, as ignoring it would give the wrong records. */
export const recordQuery = z.strictObject({
  user_id: parameter(exactText).optional(),
  mode_type: parameter(exactText).optional(),
  limit: parameter(
    z.coerce.number(pageSizes).int(pageSizes).min(1, pageSizes).max(RECORD_LIMITS.longestPage, pageSizes),
  )
    .optional()
    .transform((limit) => limit ?? RECORD_LIMITS.page),
  cursor: parameter(z.uuid("must be the next_cursor of an earlier page")).optional(),
});
export type RecordQuery = z.output<typeof recordQuery>;
