import type { WireError } from "./errors.ts";

/** What the golf and arena rooms both send. */
export interface RoomMessages {
  /** First, on joining. A spectator has no `userId` and no `code`. `now` is the server's clock. */
  welcome: { userId: string | null; code: string | null; watchCode: string; now: number };
  /** Why something sent with `send`, which has no answer to reject, was not taken. */
  refused: WireError;
}
