import type { Layout } from "../layout.ts";
import { BLUEBELL_WOOD } from "./bluebell-wood.ts";
import { SANDBAR_LINKS } from "./sandbar-links.ts";

export const BUILT_IN_LAYOUTS: Layout[] = [SANDBAR_LINKS, BLUEBELL_WOOD];
