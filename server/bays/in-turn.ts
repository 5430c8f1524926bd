import { type InTurn, takingTurns } from "../in-turn.ts";

/** Makes one change at a time to a user's bay, since a whole group may scan its code at once. */
export const inTurn: InTurn = takingTurns();
