import type { Layout } from "../layout.ts";
import { boundsRing } from "../rings.ts";

export function box(minX: number, minZ: number, maxX: number, maxZ: number): number[] {
  return boundsRing({ minX, minZ, maxX, maxZ });
}

/** One hole as a map might give it, all in squares: 150 m north, to an island green in a pond. */
export function smallLayout(): Layout {
  const tee = { x: 0, z: 0 };
  return {
    id: "island",
    name: "Island",
    description: "",
    holes: [
      {
        name: "Moat",
        par: 3,
        strokeIndex: 1,
        route: [tee, { x: 0, z: -150 }],
        tees: { back: tee, middle: tee, forward: tee },
      },
    ],
    outlines: [
      { kind: "green", rings: [box(-12, -162, 12, -138)] },
      { kind: "pond", rings: [box(-45, -195, 45, -105), box(-22, -172, 22, -128)] },
      { kind: "bunker", rings: [box(20, -70, 32, -50)] },
      { kind: "fairway", rings: [box(-20, -95, 25, -40)] },
    ],
    trees: [],
    woods: [{ rings: [box(-60, -100, 60, 0)], kinds: ["oak"], spacing: 8 }],
    terrain: { seed: 3, dunes: 2 },
  };
}
