import { type ReactElement, useEffect } from "react";
import { usePad } from "../pad/use-pad.ts";
import { SkipButton } from "./SkipFlight.tsx";
import { isTaken } from "./use-keys.ts";

/** Keeps the press that skips a flyover from also starting a swing. */
export function SkipFlyover({ onSkip }: { onSkip: () => void }): ReactElement {
  usePad({ any: onSkip });
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (isTaken(event) || (event.code !== "Space" && event.code !== "Enter")) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      onSkip();
    }
    addEventListener("keydown", onKey, { capture: true });
    return () => removeEventListener("keydown", onKey, { capture: true });
  }, [onSkip]);
  return <SkipButton what="skip the flyover" onSkip={onSkip} />;
}
