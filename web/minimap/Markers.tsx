import type { ReactElement } from "react";
import { type MapPoint, type Projection, toMap } from "../../shared/course/projection.ts";
import { between, type Point } from "../../shared/geometry.ts";
import { lerp } from "../../shared/numbers.ts";
import type { Picture } from "../../shared/protocol/people.ts";
import { pictureUrl } from "../ui/pictures.ts";
import { type Label, type LabelSize, labelSizeFor, placeLabels } from "./labels.ts";
import { live, useGlide } from "./motion.ts";
import { type Camera, endsOf, keepInside, translation, zoomOf } from "./view.ts";

export interface Marker {
  id: string;
  name: string;
  picture: Picture;
  at: Point;
  current: boolean;
  /** Has finished the hole. */
  done: boolean;
  /** Lies off this map, so it is drawn only when its ball flies in. */
  away?: boolean;
  /** Asked every frame for the ball, while it is in motion. */
  moving: () => Point | undefined;
}

/** Pixels, on a laptop's map. */
const BALL_RADIUS = 2.75;
const FLAG_MIDDLE = { x: 5, y: -12 };

/** A ball beyond the map waits at its edge. */
function ballOn(view: Projection, at: Point): MapPoint {
  return keepInside(toMap(view, at), view, (BALL_RADIUS + 1) * zoomOf(view));
}

function mixLabels(from: Label, to: Label, share: number): Label {
  return { ...to, x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

interface PartProps {
  marker: Marker;
  label: Label;
  labelled: boolean;
  size: LabelSize;
  camera: Camera;
  zoom: number;
}

function Leader({ marker, label, labelled, camera, zoom }: PartProps): ReactElement {
  const at = useGlide(marker.at, between);
  const end = useGlide(label, mixLabels);
  return (
    <g data-golfer={marker.id}>
      {labelled && (
        <line className="minimap-leader" ref={live(() => endsOf(ballOn(camera(), at()), end()))} />
      )}
      <circle
        className="minimap-ball"
        r={BALL_RADIUS * zoom}
        ref={live(() => ({ transform: translation(ballOn(camera(), at())) }))}
      />
    </g>
  );
}

function Portrait({ marker, label, labelled, size: { radius, nameWidth } }: PartProps): ReactElement | null {
  const { id, name, picture, current, done } = marker;
  const place = useGlide(label, mixLabels);
  if (!labelled) return null;
  const inner = radius * (current ? 0.82 : 0.9);
  return (
    <g
      className="minimap-marker"
      data-golfer={id}
      data-current={current}
      data-done={done}
      ref={live(() => ({ transform: translation(place()) }))}
    >
      <title>{name}</title>
      {nameWidth > 0 && (
        <foreignObject
          x={label.side < 0 ? -radius - nameWidth : radius}
          y={-radius}
          width={nameWidth}
          height={2 * radius}
        >
          <p className="minimap-name" data-side={label.side} style={{ fontSize: radius * 0.9 }}>
            <span dir="auto">{name}</span>
          </p>
        </foreignObject>
      )}
      <circle className="minimap-frame" r={radius} />
      <image href={pictureUrl(picture)} x={-inner} y={-inner} width={2 * inner} height={2 * inner} />
    </g>
  );
}

function LiveBall({ marker, camera, zoom }: Pick<PartProps, "marker" | "camera" | "zoom">): ReactElement {
  const place = marker.away ? toMap : ballOn;
  function attributes(): Record<string, string> {
    const ball = marker.moving();
    return { transform: ball ? translation(place(camera(), ball)) : "scale(0)" };
  }
  return <circle className="minimap-live-ball" r={(BALL_RADIUS + 0.5) * zoom} ref={live(attributes)} />;
}

interface Props {
  markers: Marker[];
  pin: Point;
  /** With more golfers on the map than this, only the current one has a picture. */
  mostPictures: number;
  view: Projection;
  camera: Camera;
}

/** Each golfer's ball, with their picture on a leader line, and over them the balls in motion. */
export function Markers({ markers: all, pin, mostPictures, view, camera }: Props): ReactElement {
  const markers = all.filter(({ away }) => !away);
  const sparse = markers.length > mostPictures;
  const zoom = zoomOf(view);
  const size = labelSizeFor(sparse ? 1 : markers.length, view);
  const cup = toMap(view, pin);
  const flag = { x: cup.x + FLAG_MIDDLE.x * zoom, y: cup.y + FLAG_MIDDLE.y * zoom };
  const balls = markers.map(({ at }) => ballOn(view, at));
  const labels = placeLabels(
    balls,
    view,
    size,
    [cup, flag],
    balls[markers.findIndex(({ current }) => current)],
  );
  return (
    <>
      {[Leader, Portrait].map((Part, layer) => (
        <g key={layer}>
          {markers.map((marker, index) => {
            const label = labels[index];
            const labelled = marker.current || !sparse;
            return label && <Part key={marker.id} {...{ marker, label, labelled, size, camera, zoom }} />;
          })}
        </g>
      ))}
      {all.map((marker) => (
        <LiveBall key={marker.id} {...{ marker, camera, zoom }} />
      ))}
    </>
  );
}
