import { type ReactElement, useEffect, useState } from "react";
import type { MonitorState } from "../../shared/protocol/monitors.ts";
import styles from "./Monitor.module.css";
import { useMonitor } from "./use-monitor.ts";

const WORDS: Record<MonitorState, (device: string) => string> = {
  off: () => "Bridge not running",
  bridge: () => "Waiting for the connector",
  connected: (device) => `${device} connected`,
  ready: (device) => `${device} ready`,
};

/** The monitor's state, or why its last shot was not played. Nothing for a user with no pairing. */
export function MonitorBadge(): ReactElement | null {
  const { paired, state, device, refusal } = useMonitor();
  // A refusal that came just before the screen changed is still news.
  const [readUpTo, setReadUpTo] = useState(() => Date.now());
  useEffect(() => {
    if (!refusal) return;
    const timer = window.setTimeout(() => setReadUpTo(refusal.until), refusal.until - Date.now());
    return () => window.clearTimeout(timer);
  }, [refusal]);
  if (!paired) return null;
  if (refusal && refusal.until > readUpTo) {
    return (
      <p key={refusal.at} className={styles.badge} data-state="refused" role="alert">
        Shot not played. {refusal.message}
      </p>
    );
  }
  return (
    <p className={styles.badge} data-state={state} role="status">
      {WORDS[state](device || "Monitor")}
    </p>
  );
}
