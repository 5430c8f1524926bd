import type { RoundSummary } from "./rounds.ts";

interface GolfListing extends RoundSummary {
  room: "golf";
  code: string;
  /** Null while the host has watching turned off. */
  watchCode: string | null;
}

export interface ArenaListing {
  room: "arena";
  code: string;
  /** Null while the host has watching turned off. */
  watchCode: string | null;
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
