import { useEffect, useEffectEvent, useMemo } from "react";
import { useStore } from "zustand";
import { clamp } from "../../../shared/geometry.ts";
import type { Contact } from "../../../shared/golf/ball/model.ts";
import type { SoundName } from "../../sound/sounds.ts";
import { playSound, useSpeaker } from "../../sound/speaker.ts";
import { toast } from "../../ui/toast.ts";
import { type Coverage, type Cue, createCoverage, type RoundFeed } from "./coverage.ts";

const CONTACT_SOUNDS: Partial<Record<Contact["with"], SoundName>> = {
  water: "splash",
  sand: "sand",
  crown: "leaves",
  trunk: "knock",
  flagstick: "knock",
  path: "knock",
  cup: "cup",
};
/** Metres a second at which a strike or a bounce is at its loudest. */
const LOUDEST = { strike: 60, contact: 20 };

function sound(cue: Cue): void {
  if (cue.kind === "strike") {
    const { club, ball } = cue.stroke;
    if (club === "PT") playSound("putt");
    else playSound("strike", clamp(ball.speed / LOUDEST.strike, 0.3, 1));
  } else if (cue.kind === "contact") {
    const name = CONTACT_SOUNDS[cue.contact.with] ?? "landing";
    playSound(name, name === "cup" ? 1 : clamp(cue.contact.speed / LOUDEST.contact, 0.1, 1));
  } else if (cue.kind === "callout" && cue.callout.mood === "triumph") {
    playSound("applause");
  }
}

/** Covers a round for as long as the calling screen is shown. With a `focus`, only that golfer is heard. */
export function useCoverage(feed: RoundFeed, focus?: string): Coverage {
  const coverage = useMemo(() => createCoverage(feed), [feed]);
  const flying = useStore(coverage.story, ({ flights }) => flights.length > 0);
  useSpeaker();
  useEffect(() => coverage.start(), [coverage]);
  const hear = useEffectEvent((cue: Cue): void => {
    if (cue.kind === "notice") toast(cue.words);
    else if (focus === undefined || cue.golfer === focus) sound(cue);
  });
  useEffect(() => coverage.onCue((cue) => hear(cue)), [coverage]);
  useEffect(() => {
    if (!flying) return;
    let request = requestAnimationFrame(function onFrame(): void {
      coverage.frame();
      request = requestAnimationFrame(onFrame);
    });
    return () => cancelAnimationFrame(request);
  }, [coverage, flying]);
  return coverage;
}
