import { create } from "zustand";
import { persist } from "zustand/middleware";
import type { VoiceLine } from "../net/voice-line.ts";

export type PeerStatus = "connecting" | "connected" | "failed";

interface VoiceState {
  /** There while this user holds a seat in a room. */
  seat?: { line: VoiceLine; userId: string } | undefined;
  /** By user id. */
  names: Record<string, string>;
  phase: "off" | "joining" | "on";
  /** Ends the call, at any point after it was asked for. */
  leave?: (() => void) | undefined;
  muted: boolean;
  /** Whether the push-to-talk key or button is down. */
  held: boolean;
  /** The others in voice, by user id. */
  peers: Record<string, PeerStatus>;
  /** From 0 to 1, by user id. */
  volumes: Record<string, number>;
  /** Why voice did not start, or has ended. */
  problem?: string | undefined;
}

export const useVoice = create<VoiceState>(() => ({
  names: {},
  phase: "off",
  muted: false,
  held: false,
  peers: {},
  volumes: {},
}));

/** Kept on this device. */
export const useTalkMode = create<{ pushToTalk: boolean }>()(
  persist((): { pushToTalk: boolean } => ({ pushToTalk: false }), { name: "sandbar.voice" }),
);

export function isOnAir({ muted, held }: VoiceState, pushToTalk: boolean): boolean {
  return pushToTalk ? held : !muted;
}
