import type { ReactElement } from "react";
import styles from "./Toasts.module.css";
import { useToasts } from "./toast.ts";

/** A modal covers the page and silences it, so each dialog has its own copy, and the page's then hides. */
export function Toasts(): ReactElement {
  const toasts = useToasts();
  return (
    <div className={styles.toasts} aria-live="polite">
      {toasts.map(({ id, message, tone }) => (
        <p key={id} className={styles.toast} data-tone={tone}>
          {message}
        </p>
      ))}
    </div>
  );
}
