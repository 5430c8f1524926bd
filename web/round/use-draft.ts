import { useRef, useState } from "react";
import { toastError } from "../ui/toast.ts";

/** Milliseconds for which a slider must rest, so that one drag is one event in the log. */
const SETTLE_MS = 300;

/** Shows each change at once, and saves the last of a run. It is saved even if the control has closed by then. */
export function useDraft<Value>(
  stored: Value,
  save: (value: Value) => Promise<unknown>,
): [Value, (value: Value) => void] {
  const [draft, setDraft] = useState<Value>();
  const timer = useRef<number>(undefined);
  function change(value: Value): void {
    setDraft(value);
    window.clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      save(value)
        .catch(toastError)
        .finally(() => setDraft((latest) => (latest === value ? undefined : latest)));
    }, SETTLE_MS);
  }
  return [draft ?? stored, change];
}
