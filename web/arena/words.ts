import type { Animal } from "../../shared/arena/model.ts";

export function nameAnimal(animal: Animal): string {
  return animal.charAt(0).toUpperCase() + animal.slice(1);
}

/** For the eight places of a match. */
export function formatPlace(rank: number): string {
  return `${rank}${["st", "nd", "rd"][rank - 1] ?? "th"}`;
}
