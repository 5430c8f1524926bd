import { useCallback, useEffect, useRef, useState } from "react";
import { api } from "../net/api.ts";
import { explain } from "./toast.ts";

const POLL_MS = 1_500;

interface Polled<Result> {
  result?: Result;
  /** Why the latest fetch failed. The result before it is kept. */
  failure?: string;
  /** Shows a result that came some other way, in place of any that is still on its way. */
  show: (result: Result) => void;
}

/** Keeps a resource fresh for as long as a component is shown, through any failure. */
export function usePolled<Result>(path: string): Polled<Result> {
  const [answer, setAnswer] = useState<Omit<Polled<Result>, "show">>({});
  const shown = useRef(0);
  useEffect(() => {
    let timer = 0;
    let stopped = false;
    async function poll(): Promise<void> {
      const before = shown.current;
      const news = await api<Result>("GET", path).then(
        (result) => ({ result, failure: undefined }),
        (thrown: unknown) => ({ failure: explain(thrown) }),
      );
      if (stopped) return;
      if (shown.current === before) setAnswer((last) => ({ ...last, ...news }));
      timer = window.setTimeout(poll, POLL_MS);
    }
    void poll();
    return () => {
      stopped = true;
      window.clearTimeout(timer);
    };
  }, [path]);
  const show = useCallback((result: Result): void => {
    shown.current++;
    setAnswer({ result });
  }, []);
  return { ...answer, show };
}
