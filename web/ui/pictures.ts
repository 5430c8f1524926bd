import type { Picture } from "../../shared/protocol/people.ts";

/** A round SVG portrait, 128 pixels across where a canvas or texture needs a size. */
export function pictureUrl(picture: Picture): string {
  return `/pictures/${picture}.svg`;
}
