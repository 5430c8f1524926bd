import { useThree } from "@react-three/fiber";
import { useEffect, useState } from "react";
import type { Twin } from "../../shared/twin/look.ts";
import { createPuppet, type Puppet } from "./puppet.ts";

/** Builds a twin again only when its look changes, though each view of a round brings a new object. */
export function usePuppet(twin: Twin, onFailure?: (thrown: unknown) => void): Puppet | undefined {
  const [puppet, setPuppet] = useState<Puppet>();
  const renderer = useThree(({ gl }) => gl);
  const look = JSON.stringify(twin);
  useEffect(() => {
    let built: Puppet | undefined;
    // Each in a task of its own, or a full field would stall the page at every hole.
    const timer = setTimeout(() => {
      built = createPuppet(JSON.parse(look), renderer, onFailure);
      setPuppet(built);
    });
    return () => {
      clearTimeout(timer);
      built?.dispose();
      setPuppet(undefined);
    };
  }, [look, renderer, onFailure]);
  return puppet;
}
