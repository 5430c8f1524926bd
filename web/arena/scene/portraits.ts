import type { Animal } from "../../../shared/arena/model.ts";

/** The URL of a round picture of an animal. */
export function animalPortrait(animal: Animal): string {
  return `/animals/${animal}.svg`;
}
