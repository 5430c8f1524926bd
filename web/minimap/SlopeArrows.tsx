import { type ReactElement, useMemo } from "react";
import { createGround } from "../../shared/course/ground.ts";
import type { Hole } from "../../shared/course/model.ts";
import { type Projection, toWorld } from "../../shared/course/projection.ts";
import { bearing, clamp } from "../../shared/geometry.ts";
import { translation } from "./view.ts";

/** Pixels between arrows. */
const PITCH = 19;
/** Rise per metre at which an arrow has its plain size. */
const USUAL_SLOPE = 0.02;

/** Arrows that point down the green's slopes, larger where it is steeper. */
export function SlopeArrows({ hole, view }: { hole: Hole; view: Projection }): ReactElement {
  const ground = useMemo(() => createGround(hole), [hole]);
  const arrows: ReactElement[] = [];
  for (let y = PITCH / 2; y < view.height; y += PITCH) {
    for (let x = PITCH / 2; x < view.width; x += PITCH) {
      const place = toWorld(view, { x, y });
      if (ground.surfaceAt(place.x, place.z) !== "green") continue;
      const slope = ground.slopeAt(place.x, place.z);
      const turn = bearing(slope, { x: 0, z: 0 }) - view.rotation;
      const size = clamp(Math.sqrt(Math.hypot(slope.x, slope.z) / USUAL_SLOPE), 0.4, 1.7);
      arrows.push(
        <path
          key={`${x} ${y}`}
          d="M0 4V-4M-2.5-1.5 0-4l2.5 2.5"
          transform={`${translation({ x, y })} rotate(${turn}) scale(${size})`}
        />,
      );
    }
  }
  return <g className="minimap-slopes">{arrows}</g>;
}
