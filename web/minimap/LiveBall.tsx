import { type ReactElement, useEffect, useRef } from "react";
import { type Projection, toMap } from "../../shared/course/projection.ts";
import type { Point } from "../../shared/geometry.ts";
import { keepInside, translation } from "./view.ts";

/** Pixels. */
const RADIUS = 3.5;

/** The ball in motion, moved each frame with no render. */
export function LiveBall({ read, view }: { read: () => Point | undefined; view: Projection }): ReactElement {
  const circle = useRef<SVGCircleElement>(null);
  useEffect(() => {
    let frame = 0;
    let shown: string | undefined;
    function draw(): void {
      frame = requestAnimationFrame(draw);
      const ball = read();
      const transform = ball ? translation(keepInside(toMap(view, ball), view, RADIUS)) : "scale(0)";
      if (transform !== shown) circle.current?.setAttribute("transform", transform);
      shown = transform;
    }
    draw();
    return () => cancelAnimationFrame(frame);
  }, [read, view]);
  return <circle ref={circle} className="minimap-ball minimap-live-ball" r={RADIUS} transform="scale(0)" />;
}
