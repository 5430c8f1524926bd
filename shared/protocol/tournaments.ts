import { z } from "zod";
import type { Phase } from "../golf/round/model.ts";
import type { Settings } from "../golf/round/settings.ts";
import { LIMITS } from "./limits.ts";
import { settingsChange } from "./rounds.ts";
import { typedLine, word } from "./text.ts";

const name = typedLine(LIMITS.tournamentNameLength);

/**
 * The body of POST /api/events. Match play and skins are left out: their scores mean nothing outside a group.
 * A misspelt setting is refused, as it could not be put right afterwards.
 */
export const newTournament = settingsChange
  .omit({ listed: true })
  .extend({
    name,
    mode: word(["stroke", "competition"]).default("stroke"),
    format: word(["stroke", "stableford", "scramble"]).optional(),
    typedLaunches: z.boolean().default(false),
  })
  .strict();
export type NewTournament = z.output<typeof newTournament>;

/** The body of PATCH /api/events/:id. */
export const tournamentChange = z
  .strictObject({ name, closed: z.boolean() })
  .partial()
  .refine((change) => Object.keys(change).length > 0, "must hold name or closed");
export type TournamentChange = z.output<typeof tournamentChange>;

/** What anyone with either code may know. */
interface TournamentFacts {
  name: string;
  /** Shows the board, and nothing else. */
  watchCode: string;
  settings: Settings;
  typedLaunches: boolean;
  closed: boolean;
}

export interface Tournament extends TournamentFacts {
  id: string;
  /** Lets a golfer or a bay play in it. */
  code: string;
}

/** One golfer, or one scramble team. */
export interface BoardLine {
  /** Null until a hole has a score. Ties share a rank. */
  rank: number | null;
  names: string[];
  /** How many holes have a score. */
  thru: number;
  score: string;
  /** Gross strokes. */
  total: number;
  /** The handicap strokes that a net event gives over the whole round. */
  given: number;
  retired: boolean;
}

export interface Board extends TournamentFacts {
  courseName: string;
  lines: BoardLine[];
}

/** What the join code adds to the board. Each `code` is a round's invite. */
export interface TournamentDoor extends Board {
  waiting: { code: string; names: string[] }[];
  mine: { code: string; phase: Phase } | null;
}
