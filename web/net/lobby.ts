import type { LobbyMessages } from "../../shared/protocol/lobby.ts";
import { type LinkStatus, openLink } from "./link.ts";

/** Follows the list of rooms, with no login needed. Gives a function that stops. */
export function watchLobby(
  onRooms: (rooms: LobbyMessages["rooms"]) => void,
  onStatus: (status: LinkStatus) => void,
): () => void {
  return openLink({
    room: "lobby",
    options: () => ({}),
    onJoin: (room) => room.onMessage("rooms", onRooms),
    onStatus,
  }).close;
}
