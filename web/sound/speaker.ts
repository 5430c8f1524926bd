import { useEffect } from "react";
import type { Hole } from "../../shared/course/model.ts";
import { usePreferences } from "../ui/preferences.ts";
import { ambientVoices, surroundingsOf } from "./ambience.ts";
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

/** Plays a hole's sea, birds and wind (in m/s). It stops at once when muted, or when the tab is hidden. */
export function useAmbience(hole: Hole | undefined, wind: number): void {
  const muted = usePreferences((preferences) => preferences.muted);
  useEffect(() => {
    if (!hole || muted) return;
    const surroundings = surroundingsOf(hole, wind);
    const hush = (): void => synth?.hush();
    let second = 0;
    const timer = window.setInterval(() => {
      if (!document.hidden) synth?.murmur(ambientVoices(surroundings, second++, Math.random));
    }, 1_000);
    document.addEventListener("visibilitychange", hush);
    return () => {
      window.clearInterval(timer);
      document.removeEventListener("visibilitychange", hush);
      hush();
    };
  }, [hole, wind, muted]);
}
