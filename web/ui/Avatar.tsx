import type { ReactElement } from "react";
import type { Picture } from "../../shared/protocol/people.ts";
import { pictureUrl } from "./pictures.ts";

/** Decoration for a name that stands beside it. `size` is in pixels. */
export function Avatar({ picture, size }: { picture: Picture; size: number }): ReactElement {
  return (
    <img
      src={pictureUrl(picture)}
      alt=""
      width={size}
      height={size}
      draggable={false}
      style={{ display: "block", flex: "none", borderRadius: "50%" }}
    />
  );
}
