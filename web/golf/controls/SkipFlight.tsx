import { FastForward } from "lucide-react";
import type { ReactElement } from "react";
import type { GolfSession } from "../../net/golf-session.ts";
import { useBriefly } from "../show/use-briefly.ts";
import styles from "./controls.module.css";
import { useKeys } from "./use-keys.ts";

/** A press too many at the end of a swing must not skip the shot. */
const DEAF_MS = 600;

/** Lets a tap anywhere, or a key, end the flight being shown. Give it a new `key` for each stroke. */
export function SkipFlight({ session }: { session: GolfSession }): ReactElement | null {
  const deaf = useBriefly(session, DEAF_MS);
  function skip(): void {
    // A refusal means that the ball has stopped, or that someone else is now watching it.
    if (!deaf) session.request("skip", {}).catch(() => undefined);
  }
  const onKey = (event: KeyboardEvent): void => {
    if (!event.repeat) skip();
  };
  useKeys({ Space: onKey, Enter: onKey });
  if (deaf) return null;
  return (
    <button type="button" className={styles.skip} onClick={skip}>
      <span>
        <FastForward /> Tap to skip
      </span>
    </button>
  );
}
