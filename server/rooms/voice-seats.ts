import { ArenaState } from "../../shared/protocol/arena-state.ts";
import { GolfState } from "../../shared/protocol/golf-state.ts";

/** Whether a room's state shows a user as playing. A golfer who has retired stays connected, with no seat. */
export function holdsSeat(state: unknown, user: string): boolean {
  if (state instanceof ArenaState) return state.party.players.some(({ id }) => id === user);
  return (
    state instanceof GolfState &&
    state.round.golfers.some(({ controller, retired }) => controller === user && !retired)
  );
}
