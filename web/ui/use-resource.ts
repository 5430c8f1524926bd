import { useCallback, useEffect, useState } from "react";
import { api } from "../net/api.ts";
import { explain } from "./toast.ts";

export interface Resource<Result> {
  result?: Result;
  /** Why it could not be fetched, in words to show. */
  failure?: string;
  reload: () => void;
}

function get<Result>(path: string): Promise<Result> {
  return api("GET", path);
}

/**
 * Fetches from the API when a component appears, and keeps the last result while it fetches again.
 * `load` must be the same function at each render.
 */
export function useResource<Result>(
  path: string,
  load: (path: string) => Promise<Result> = get,
): Resource<Result> {
  const [answer, setAnswer] = useState<{ path: string; result?: Result; failure?: string }>();
  const reload = useCallback((): void => {
    load(path).then(
      (result) => setAnswer({ path, result }),
      (thrown: unknown) => setAnswer({ path, failure: explain(thrown) }),
    );
  }, [path, load]);
  useEffect(reload, [reload]);
  return answer?.path === path ? { ...answer, reload } : { reload };
}
