import { useCallback, useEffect, useState } from "react";
import { api } from "../net/api.ts";
import { explain } from "./toast.ts";

export interface Resource<Result> {
  result?: Result;
  /** Why it could not be fetched, in words to show. */
  failure?: string;
  reload: () => void;
}

/** Fetches from the API when a component appears, and keeps the last result while it fetches again. */
export function useResource<Result>(path: string): Resource<Result> {
  const [answer, setAnswer] = useState<{ path: string; result?: Result; failure?: string }>();
  const reload = useCallback((): void => {
    api<Result>("GET", path).then(
      (result) => setAnswer({ path, result }),
      (thrown: unknown) => setAnswer({ path, failure: explain(thrown) }),
    );
  }, [path]);
  useEffect(reload, [reload]);
  return answer?.path === path ? { ...answer, reload } : { reload };
}
