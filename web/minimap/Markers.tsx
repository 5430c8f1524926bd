import type { ReactElement } from "react";
import { type Projection, toMap } from "../../shared/course/projection.ts";
import { clamp, type Point } from "../../shared/geometry.ts";
import type { Picture } from "../../shared/protocol/people.ts";
import { pictureUrl } from "../ui/pictures.ts";
import { placeLabels } from "./labels.ts";
import { keepInside, translation } from "./view.ts";

export interface Marker {
  id: string;
  name: string;
  picture: Picture;
  at: Point;
  current: boolean;
}

/** Pixels. */
const BALL_RADIUS = 3;

/** Each golfer's ball, with their picture on a leader line. A ball beyond the map waits at its edge. */
export function Markers({ markers, view }: { markers: Marker[]; view: Projection }): ReactElement {
  const radius = clamp(Math.min(view.width, view.height) * 0.065, 8, 22);
  // The current golfer has first choice of place, and is drawn last.
  const ordered = markers.toSorted((one, other) => Number(other.current) - Number(one.current));
  const balls = ordered.map(({ at }) => keepInside(toMap(view, at), view, BALL_RADIUS + 1));
  const labels = placeLabels(balls, view, radius + 1);
  const placed = ordered.flatMap((marker, index) => {
    const [ball, label] = [balls[index], labels[index]];
    return ball && label ? [{ ...marker, ball, label }] : [];
  });
  return (
    <>
      {placed.map(({ id, ball, label }) => (
        <line key={id} className="minimap-leader" x1={ball.x} y1={ball.y} x2={label.x} y2={label.y} />
      ))}
      {placed.toReversed().map(({ id, name, picture, current, ball, label }) => (
        <g key={id} className="minimap-marker" data-golfer={id} data-current={current}>
          <title>{name}</title>
          <circle className="minimap-ball" cx={ball.x} cy={ball.y} r={BALL_RADIUS} />
          <g transform={translation(label)}>
            <circle className="minimap-frame" r={radius + (current ? 2.5 : 1)} />
            <image
              href={pictureUrl(picture)}
              x={-radius}
              y={-radius}
              width={2 * radius}
              height={2 * radius}
            />
          </g>
        </g>
      ))}
    </>
  );
}
