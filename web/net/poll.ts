import { Refusal } from "../../shared/refusal.ts";
import { api } from "./api.ts";

const POLL_MS = 1_500;
/** A miss counts as a wrong code from a venue's address, and too many keep everyone there from joining. */
const MISSING_MS = 30_000;

interface PollListener<Result> {
  onResult(result: Result): void;
  onFailure(thrown: unknown): void;
}

/** Fetches `path` now and then over and over, through any failure. Gives a function that stops. */
export function poll<Result>(path: string, listener: PollListener<Result>): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;

  async function ask(): Promise<void> {
    let wait = POLL_MS;
    try {
      const result = await api<Result>("GET", path);
      if (!stopped) listener.onResult(result);
    } catch (thrown) {
      if (thrown instanceof Refusal && thrown.code === "not_found") wait = MISSING_MS;
      if (!stopped) listener.onFailure(thrown);
    }
    if (!stopped) timer = setTimeout(ask, wait);
  }

  void ask();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
