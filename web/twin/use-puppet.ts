import { useEffect, useState } from "react";
import type { Twin } from "../../shared/twin/look.ts";
import { createPuppet, type Puppet } from "./puppet.ts";

/** Builds a twin again only when its look changes, though each view of a round brings a new object. */
export function usePuppet(twin: Twin, onFailure?: (thrown: unknown) => void): Puppet | undefined {
  const [puppet, setPuppet] = useState<Puppet>();
  const look = JSON.stringify(twin);
  useEffect(() => {
    const built = createPuppet(JSON.parse(look), onFailure);
    setPuppet(built);
    return built.dispose;
  }, [look, onFailure]);
  return puppet;
}
