import { useEffect } from "react";
import { usePreferences } from "../ui/preferences.ts";
import { SOUNDS, type SoundName } from "./sounds.ts";
import { createSynth, type Synth } from "./synth.ts";

const GESTURES = ["pointerup", "keydown"] as const;

let synth: Synth | undefined;

/** Silent when muted, and outside a screen that calls `useSpeaker`. `volume` is above 0, up to 1. */
export function playSound(name: SoundName, volume = 1): void {
  if (!usePreferences.getState().muted) synth?.play(SOUNDS[name], volume);
}

/** Keeps audio open for as long as the calling screen is shown. */
export function useSpeaker(): void {
  useEffect(() => {
    const opened = createSynth();
    synth = opened;
    for (const gesture of GESTURES) window.addEventListener(gesture, opened.wake);
    return () => {
      for (const gesture of GESTURES) window.removeEventListener(gesture, opened.wake);
      synth = undefined;
      opened.close();
    };
  }, []);
}
