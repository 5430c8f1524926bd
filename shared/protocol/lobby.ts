import type { RoundSummary } from "./rounds.ts";

export interface GolfListing extends RoundSummary {
  room: "golf";
  code: string;
  watchCode: string;
}

export interface ArenaListing {
  room: "arena";
  code: string;
  watchCode: string;
  phase: "waiting" | "playing";
  /** Names, the host's first. */
  players: string[];
  seats: number;
}

export type Listing = GolfListing | ArenaListing;

/** What the lobby room sends on joining, and again whenever it changes. */
export interface LobbyMessages {
  rooms: {
    /** One bounded page: rooms that are waiting for players first, then the newest. */
    listings: Listing[];
    total: number;
  };
}
