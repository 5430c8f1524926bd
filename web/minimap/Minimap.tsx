import { type PointerEvent, type ReactElement, useCallback, useState } from "react";
import { legsOf } from "../../shared/course/line.ts";
import type { Hole } from "../../shared/course/model.ts";
import { type MapSize, type Projection, toMap, toWorld } from "../../shared/course/projection.ts";
import type { Point } from "../../shared/geometry.ts";
import { HoleDrawing } from "./HoleDrawing.tsx";
import { LiveBall } from "./LiveBall.tsx";
import { type Marker, Markers } from "./Markers.tsx";
import { SlopeArrows } from "./SlopeArrows.tsx";
import { keepInside, translation, viewOf } from "./view.ts";
import "./minimap.css";

interface MinimapProps {
  hole: Hole;
  pin: Point;
  markers: Marker[];
  /** The ball, a middle point and the hole. */
  route: Point[];
  landing?: Point;
  /** The current ball. The map fits from it to the flag. */
  focus?: Point;
  /** Asked every frame for the ball in motion. */
  liveBall?: () => Point | undefined;
  /** Makes the map a control: a click or a drag picks a place. */
  onPick?: (point: Point) => void;
}

/** Pixels per metre from which the green is large enough to show its slopes. */
const SLOPES_SCALE = 2.5;

function worldTransform({ width, height, scale, rotation, centre }: Projection): string {
  return `translate(${width / 2} ${height / 2}) scale(${scale}) rotate(${-rotation}) translate(${-centre.x} ${-centre.z})`;
}

function useSize(): [MapSize | undefined, (element: HTMLDivElement) => () => void] {
  const [size, setSize] = useState<MapSize>();
  const watch = useCallback((element: HTMLDivElement) => {
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = element;
      setSize(width > 0 && height > 0 ? { width, height } : undefined);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [size, watch];
}

function Chart(props: MinimapProps & { view: Projection }): ReactElement {
  const { hole, pin, markers, route, landing, liveBall, onPick, view } = props;

  function pick(event: PointerEvent<SVGSVGElement>): void {
    const box = event.currentTarget.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * view.width;
    const y = ((event.clientY - box.top) / box.height) * view.height;
    onPick?.(toWorld(view, keepInside({ x, y }, view, 0)));
  }

  return (
    <svg
      viewBox={`0 0 ${view.width} ${view.height}`}
      role="img"
      aria-label={`Map of hole ${hole.number}, ${hole.name}`}
      data-pickable={onPick !== undefined}
      onPointerDown={(event) => {
        if (!onPick || event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        pick(event);
      }}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) pick(event);
      }}
    >
      <g transform={worldTransform(view)}>
        <HoleDrawing hole={hole} />
      </g>
      {view.scale >= SLOPES_SCALE && <SlopeArrows hole={hole} view={view} />}
      {legsOf(route).map((leg, index) => {
        const [from, to] = [toMap(view, leg.from), toMap(view, leg.to)];
        return (
          <line
            key={index}
            className="minimap-route"
            data-leg={index}
            x1={from.x}
            y1={from.y}
            x2={to.x}
            y2={to.y}
          />
        );
      })}
      {landing && (
        <g className="minimap-landing" transform={translation(toMap(view, landing))}>
          <circle r={6} />
          <circle r={1} />
        </g>
      )}
      <g className="minimap-flag" transform={translation(toMap(view, pin))}>
        <ellipse rx={2.4} ry={1.8} />
        <path d="M0-16l11 3.5L0-9z" />
        <line y2={-16} />
      </g>
      <Markers markers={markers} view={view} />
      {liveBall && <LiveBall read={liveBall} view={view} />}
    </svg>
  );
}

/** A yardage-book map of a hole, which fills its parent's box. */
export function Minimap(props: MinimapProps): ReactElement {
  const [size, watch] = useSize();
  return (
    <div ref={watch} className="minimap">
      {size && <Chart {...props} view={viewOf(props.hole, props.pin, props.focus, size)} />}
    </div>
  );
}
