import { useEffect } from "react";
import { shallow } from "zustand/shallow";
import type { VoiceLine } from "../net/voice-line.ts";
import { useVoice } from "./store.ts";

/** Offers voice while `userId` is among `names`, the room's seated players, and leaves it when they are not. */
export function useVoiceSeat(
  line: VoiceLine,
  userId: string | null | undefined,
  names: Record<string, string>,
): void {
  const seated = userId && userId in names ? userId : undefined;
  useEffect(() => {
    if (!shallow(names, useVoice.getState().names)) useVoice.setState({ names });
  }, [names]);
  useEffect(() => {
    if (!seated) return;
    useVoice.setState({ seat: { line, userId: seated }, problem: undefined });
    return () => {
      useVoice.getState().leave?.();
      useVoice.setState({ seat: undefined });
    };
  }, [line, seated]);
}
