import { useState } from "react";
import { toastError } from "./toast.ts";

/** Runs an action one call at a time, so that a double click does it once. Gives the trigger, and whether it is running. */
export function useAction<Inputs extends unknown[]>(
  action: (...inputs: Inputs) => Promise<unknown>,
  onFailure: (thrown: unknown) => void = toastError,
): [(...inputs: Inputs) => void, boolean] {
  const [busy, setBusy] = useState(false);
  function run(...inputs: Inputs): void {
    if (busy) return;
    setBusy(true);
    action(...inputs)
      .catch(onFailure)
      .finally(() => setBusy(false));
  }
  return [run, busy];
}
