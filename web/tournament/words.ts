import type { Settings } from "../../shared/golf/round/settings.ts";
import { formatName } from "../round/formats.ts";
import { countOf } from "../ui/words.ts";

/** Such as "9 holes · Stableford, net". */
export function describeEvent(settings: Settings): string {
  return `${countOf(settings.holes.length, "hole")} · ${formatName(settings)}`;
}
