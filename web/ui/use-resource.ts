import { useEffect, useReducer, useState } from "react";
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
  const [attempt, reload] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    // A slow answer must not take the place of one that was asked for since.
    let wanted = true;
    load(path).then(
      (result) => wanted && setAnswer({ path, result }),
      (thrown: unknown) => wanted && setAnswer({ path, failure: explain(thrown) }),
    );
    return () => {
      wanted = false;
    };
  }, [path, load, attempt]);
  return answer?.path === path ? { ...answer, reload } : { reload };
}
