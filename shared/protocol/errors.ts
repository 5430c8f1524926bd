import type { RefusalCode } from "../refusal.ts";

/** How a refusal travels: as an HTTP body's `error`, or as the reason of a rejected room request. */
export interface WireError {
  code: RefusalCode;
  message: string;
}

export type Envelope<Result> =
  { status: "success"; result: Result; next_cursor?: string | null } | { status: "error"; error: WireError };

export const HTTP_STATUS: Record<RefusalCode, number> = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  not_host: 403,
  removed: 403,
  not_found: 404,
  conflict: 409,
  not_your_turn: 409,
  wrong_phase: 409,
  ball_moving: 409,
  round_full: 409,
  too_large: 413,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
};

/** After this close code a client must not join again by itself. After any other, it should. */
export const CLOSED_FOR_GOOD = 4100;
